[tea, cake]
