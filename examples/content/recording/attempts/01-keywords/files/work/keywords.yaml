required: ["Fernwick Drip", "self-watering planter"]
optional: ["kitchen herbs", "basil", "windowsill", "supermarket herb pots", "glazed stoneware", "clay wick", "no repotting"]
hashtags: ["#FernwickDrip", "#SelfWateringPlanter", "#KitchenHerbs", "#WindowsillGarden", "#Stoneware"]
