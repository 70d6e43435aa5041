# Movers in 3D. One target starts the sails, and the other is in the porch that they sweep past.
carom: 1
title: The mill
hint: Light the high target to start the sails, then bank a shot between them into the porch.
translations: {ja: {title: 風車小屋, hint: 高い的を灯すと羽根が回ります。羽根のすき間をぬって、戸口へバンクさせよう。}}
chapter: halls
par: 2
sky: '#86b4e4'
sun: [0.55, 0.55, 0.62]
ambient: 0.48
clouds: 0.5
hills: '#7f9f78'
settings: {aim.preview: 3}
player: {at: [0, 8], look_at: [0, 3, -6]}
include: [parts/nature.yaml, parts/town.yaml]

objects:
- box: {at: [0, -0.5, 0], size: [19, 1, 25], color: '#94b86c', mottle: 1.5}
- wall: {points: [[-9, -12], [9, -12], [9, 12], [-9, 12]], closed: true, height: 3.6, thickness: 0.6, color: '#ecd9b8'}

- target: {at: [-5.5, 3, -3], radius: 0.7, bounces: 2, triggers: sails}
- box: &sail {name: sails, at: [0, 4, -4.6], size: [7.6, 1.4, 0.15], color: '#e9785a', checker: 0.4, motion: {spin: 30, axis: [0, 0, 1]}}
- box: {<<: *sail, rotate: [0, 0, 90]}

# The porch. Its doorway swallows, so the bounce must come first.
- wall: {points: [[-0.95, -4.9], [-0.95, -6.4], [0.95, -6.4], [0.95, -4.9]], height: 2.7, thickness: 0.3, color: '#f3ead8'}
- box: {at: [0, 2.8, -5.6], size: [2.5, 0.2, 1.7], color: '#3f8f94'}
- box: {at: [0, 1.35, -6.15], size: [1.6, 2.7, 0.1], material: void}
- target: {at: [0, 1.4, -5.45], radius: 0.7, bounces: 1}

- crate: {at: [4.5, 1], size: [1.1, 1.1, 1.1], angle: 20}
- crate: {at: [5.9, 0], size: [0.9, 0.9, 0.9], angle: -15}
- drone: {at: [3, 2.2, -2], velocity: [2.2, 0, 1.1], radius: 0.4}
- drone: {at: [-3, 1, -2.5], velocity: [-2.6, 0, 0], radius: 0.4, hazard: true}

# The mill yard, and the village over the wall
- use: {name: mill, at: [0, -7.7]}
- capsule: {from: [0, 4, -7], to: [0, 4, -4.4], radius: 0.3, color: '#39435c'}
- box: &spar {<<: *sail, at: [0, 4, -4.5], size: [7.8, 0.16, 0.1], color: '#f3ead8', checker: 0, solid: false}
- box: {<<: *spar, rotate: [0, 0, 90]}
- box: {at: [0, -0.52, -4], size: [44, 1, 44], color: '#94b86c'}
- wall: {points: [[-9, 3.6, -12], [9, 3.6, -12], [9, 3.6, 12], [-9, 3.6, 12]], closed: true, height: 0.25, thickness: 1, color: '#c8705a'}
- panel: {corners: [[-1.2, 0.01, 12], [1.2, 0.01, 12], [1.2, 0.01, -5], [-1.2, 0.01, -5]], color: '#e3c896', checker: 0.6, solid: false}
- use: {name: disc, at: [0, 0.02, -6.8], scale: 3.6, color: '#e3c896'}
- use: {name: bay, at: [-8.68, 9], angle: 90, copies: 5, every: [4.5, 0]}
- use: {name: bay, at: [8.68, -9], angle: -90, copies: 5, every: [4.5, 0]}
- use: {name: bay, at: [-6.6, -11.68], copies: 4, every: [4.4, 0]}
- use: {name: house, at: [-9.5, -17], angle: 15, scale: 1.1, color: '#c8705a'}
- use: {name: house, at: [13.5, -9], angle: -90, scale: 1.1, color: '#3f8f94'}
- use: {name: grove, at: [9.5, -17], scale: 1.3}
- use: {name: tree, at: [-12.5, 5], angle: 90, scale: 1.5, copies: 2, every: [11, 0], color: '#7cb05c'}
- use: {name: grove, at: [0, 15.5], scale: 1.3}
- use: {name: barrel, at: [3, -9.5], copies: 3, every: [0.9, -0.4]}
- use: {name: bush, at: [7, -10.4], scale: 1.4, color: '#5f9e5a'}
- use: {name: pine, at: [-7.5, -10.4], scale: 0.85, color: '#3f8068'}
- use: {name: bush, at: [-7.9, -6], scale: 1.4, angle: 90, color: '#4a8f5c'}
- use: {name: bench, at: [8.1, -4.5], angle: -90}
- use: {name: flowers, at: [-1.8, 4.4], copies: 2, every: [-0.1, -7.5], color: '#e9785a'}
- use: {name: flowers, at: [1.9, 4], copies: 3, every: [0, -3], color: '#f0a0b8'}

groups:
  mill:
  - wall: {points: [[0, 0], [0, 0]], thickness: 3, height: 1.1, color: '#b0a89c'}
  - wall: {points: [[0, 0], [0, 0]], thickness: 2.6, height: 4.7, color: '#f3ead8'}
  - wall: {points: [[0, 4.7, 0], [0, 4.7, 0]], thickness: 2.8, height: 0.3, color: '#8a6242'}
  - use: {name: spire, at: [0, 5, 0], scale: 1.65, color: '#3f8f94'}
  - use: {name: flag, at: [0, 7.6, 0], scale: 0.6, color: '#e9785a'}
  bay: # a blind arch in the wall
  - use: {name: arch, scale: 1.55, color: '#f8f0e0'}
  - use: {name: arch, at: [0, 0.015], scale: 1.4, color: '#5a9a9c'}

solution:
- {time: 0.2, look_at: [-7.14, -0.9, 1.46]}
- {time: 0.5, fire: true}
- {time: 5.2, look_at: [0.09, -0.22, -1.83]}
- {time: 5.5, fire: true}
