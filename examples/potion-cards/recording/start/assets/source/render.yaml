# Pixels of a sprite's sheet for each pixel of its planned size: 1 to 4. Pixel art wants 1.
density: 2
# Leaves a sprite's empty margin out of its sheet. It still has its planned size in the game.
trim: true
