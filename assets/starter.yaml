# A level for Carom. Play it with `carom FILE`, and keep this file open beside the game: each save shows at once.
# In the game, F2 edits it with the mouse. `carom check FILE` finds mistakes, and `carom keys` lists every key.
carom: 1
title: New level
hint: Bank a shot off a wall, round the barrier.

# A table seen from above. Leave this line out to play through the player's eyes.
view: top
sky: '#1b2033'
ambient: 0.45

# Lengths are in metres. Two numbers are [x, z] on the floor: x runs right, and z down the screen.
player: {at: [-5, 2], look_at: [0, -4]}

# Nothing is there unless it is listed, not even the floor.
objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 9], color: '#27596b', checker: 1}
- wall: {points: [[-8, -4.5], [8, -4.5], [8, 4.5], [-8, 4.5]], closed: true, thickness: 0.3, height: 0.6}
- wall: {points: [[0, -1], [0, 4.5]], thickness: 0.3, height: 0.6} # the barrier
- target: {at: [4, 0.1, 1], radius: 0.5, bounces: 1} # a ball must have bounced this often to light it

# Input that wins. `carom solve FILE --write` finds it again after you have changed the level.
solution:
- {time: 0.5, look_at: [0, -4.2], fire: true}
