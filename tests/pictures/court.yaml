# Meshes in the open: tiles, mottling, shadows, contact shade, gloss, a skin, a target's glow, clouds and hills.
carom: 1
sky: '#79b4ea'
clouds: 0.5
hills: '#5f8f78'
camera: {at: [0, 2, 7], look_at: [0, 1.2, 0]}
objects:
- box: {at: [0, -0.6, 0], size: [30, 1, 30], color: '#8fae7e', mottle: 2}
- box: {at: [0, -0.5, 1], size: [7, 1, 8], color: '#d9c3a0', checker: 1}
- wall: {points: [[-3, 3], [-3, -2], [0, -2]], height: 2, thickness: 0.4, color: '#e9967a'}
- sphere: {at: [-1, 0.7, 2], radius: 0.7, material: bumper}
- sphere: {at: [4, 0, -3], radius: 2.5, inside: empty, color: '#7fd6d0'}
- target: {at: [1, 1.5, 2], radius: 0.5}
worlds: {empty: {shape: {plane: {}}}}
