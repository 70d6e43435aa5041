# The scene behind the title menu: a slow tram that circles a village fair for ever. The menu covers the left third, so
# the tram turns to the right.
carom: 1
title: Carom
sky: '#86bcec'
sun: [-0.5, 0.65, 0.5]
ambient: 0.52
clouds: 0.4
hills: '#5f8f78'
player: {look_at: [-12, 3.6, -22]}
include: [../levels/parts/nature.yaml, ../levels/parts/fair.yaml]

objects:
- box: {at: [0, -0.7, 0], size: [110, 1, 110], color: '#8fb872', mottle: 3}
- track: {at: [22, 0, 0], style: tram, pieces: [curve: {radius: 22, angle: -360}]}
- train: {at: [-22, 0, 0], toward: [-22, 0, -1], speed: 2.2, color: '#ffb627', aboard: true}

# The fair on the green
- use: {name: disc, at: [0, -0.18, 0], scale: 10, color: '#e3d0b0'}
- use: {name: tent, at: [0, -0.2, 0], angle: -60, scale: 2.4, color: '#e9785a'}
- use: {name: quarter, at: [0, -0.2, 0], color: '#3fa5a8'}
- use: {name: quarter, at: [0, -0.2, 0], angle: 90, color: '#e88aa0'}
- use: {name: quarter, at: [0, -0.2, 0], angle: 180, color: '#f0bd4f'}
- use: {name: quarter, at: [0, -0.2, 0], angle: 270, color: '#e9785a'}

# Landmarks beyond the village
- use: {name: big-wheel, at: [14, -0.2, -46], angle: -40}
- use: {name: tower, at: [40, -0.2, 16], angle: -110, scale: 1.5, color: '#3f8f94'}
- use: {name: tower, at: [-16, -0.2, 40], angle: 160, scale: 1.3, color: '#c8705a'}
- use: {name: balloon, at: [-10, 18, -44], color: '#e9785a'}
- use: {name: balloon, at: [26, 20, 44], color: '#3fa5a8'}

groups:
  quarter:
  - use: {name: tent, at: [-9, -11], angle: -70}
  - use: {name: bunting-post, at: [-16.5, -7], angle: 10}
  - use: {name: tree, at: [1, -12], color: '#f0a0b8'}
  - use: {name: flowers, at: [-18, -6], scale: 1.5, copies: 3, every: [1.8, -3]}
  - use: {name: lamp, at: [-18, -18], scale: 1.3}
  - use: {name: street, at: [-21, -27], angle: 38}
  - use: {name: grove, at: [4, -33], scale: 1.2}
