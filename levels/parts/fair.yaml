# Fairground things. The colour of a `use` is for the stripes.
carom: 1
include: [forms.yaml, town.yaml]
groups:
  pennant: [panel: {corners: [[-0.22, 0, 0], [0.22, 0, 0], [0, -0.55, 0]], solid: false, glow: 0.2}]
  half-bunting:
  - panel: {corners: [[0, -0.7, 0], [1.5, -0.6, 0], [4, 0, 0], [4, 0.04, 0], [1.5, -0.56, 0], [0, -0.66, 0]], color: '#39435c', solid: false}
  - use: {name: pennant, at: [0.35, -0.66, 0], copies: 2, every: [2.1, 0.31, 0], color: '#e9785a'}
  - use: {name: pennant, at: [1.05, -0.61, 0], copies: 2, every: [2.1, 0.43, 0], color: '#f3ead8'}
  - use: {name: pennant, at: [1.75, -0.52, 0], color: '#3fa5a8'}
  bunting: [use: {name: half-bunting}, use: {name: half-bunting, angle: 180}] # 8 m along X, hung at its origin's height
  bunting-post: # with its bunting, along +X
  - capsule: {from: [0, 0, 0], to: [0, 4.3, 0], radius: 0.07, color: '#f3ead8'}
  - use: {name: bunting, at: [4, 4.2, 0]}
  awning: # 2 m of it along +X, sloping down towards +Z
  - panel: {corners: [[0, 1.8, 0], [1, 1.8, 0], [1, 0, 4.2], [0, 0, 4.2]]}
  - panel: {corners: [[1, 1.8, 0], [2, 1.8, 0], [2, 0, 4.2], [1, 0, 4.2]], color: '#f3ead8'}
  - panel: {corners: [[0, 0, 4.2], [1, 0, 4.2], [1, -0.45, 4.2], [0.75, -0.7, 4.2], [0.25, -0.7, 4.2], [0, -0.45, 4.2]], glow: 0.15}
  - panel: {corners: [[1, 0, 4.2], [2, 0, 4.2], [2, -0.45, 4.2], [1.75, -0.7, 4.2], [1.25, -0.7, 4.2], [1, -0.45, 4.2]], color: '#f3ead8', glow: 0.15}
  gore: # a twelfth of a tent
  - panel: {corners: [[-0.536, 2], [0.536, 2], [0.536, 2.1, 2], [-0.536, 2.1, 2]]}
  - panel: {corners: [[-0.616, 2, 2.3], [0.616, 2, 2.3], [0, 3.9, 0]]}
  - panel: {corners: [[-0.616, 2, 2.3], [0.616, 2, 2.3], [0.5, 1.7, 2.3], [0, 1.58, 2.3], [-0.5, 1.7, 2.3]]}
  gores: [use: {name: gore}, use: {name: gore, angle: 30, color: '#f3ead8'}]
  half-tent: [use: {name: gores}, use: {name: gores, angle: 60}, use: {name: gores, angle: 120}]
  tent: # 4.6 m across
  - use: {name: half-tent}
  - use: {name: half-tent, angle: 180}
  - use: {name: arch, at: [0, 2.03], scale: 0.8, color: '#39435c'}
  - use: {name: flag, at: [0, 3.7, 0], scale: 0.6}
  balloon: # its basket is at its origin
  - sphere: {at: [0, 5, 0], radius: 2.6, solid: false}
  - wall: {points: [[0, 4.6, 0], [0, 4.6, 0]], thickness: 5.45, height: 0.8, color: '#f3ead8', solid: false}
  - sphere: {at: [0, 3.1, 0], radius: 1.3, solid: false}
  - panel: {corners: [[0.4, 0.7, 0], [0.48, 0.7, 0], [1, 2.6, 0]], color: '#39435c', solid: false}
  - panel: {corners: [[-0.4, 0.7, 0], [-0.48, 0.7, 0], [-1, 2.6, 0]], color: '#39435c', solid: false}
  - box: {at: [0, 0.4, 0], size: [1, 0.8, 1], color: '#b07f52', solid: false}
  gondola:
  - box: {at: [0, -1.9, 0], size: [1.8, 1, 1.6]}
  - use: {name: pyramid, at: [0, -0.8, 0], scale: 1.05}
  big-wheel: # 27 m tall
  - use: {name: rim, at: [0, 15, 0]}
  - use: {name: rim, at: [0, 15, 0], angle: 180}
  - sphere: {at: [0, 15, 0], radius: 1.2, color: '#e9785a'}
  - use: {name: trestle}
  - use: {name: trestle, angle: 180}
  trestle:
  - capsule: {from: [6, 0, 2], to: [0, 15, 0.8], radius: 0.35, color: '#3f8f94'}
  - capsule: {from: [6, 0, -2], to: [0, 15, -0.8], radius: 0.35, color: '#3f8f94'}
  rim: # half of the wheel
  - use: {name: half-hoop, scale: 9.2, color: '#f3ead8'}
  - use: {name: half-hoop, scale: 4, at: [0, 0.2], color: '#e9785a'}
  - capsule: &spoke {from: [0, 0, 0], radius: 0.14, color: '#f3ead8', to: [3, 11.1, 0]}
  - capsule: {<<: *spoke, to: [8.1, 8.1, 0]}
  - capsule: {<<: *spoke, to: [11.1, 3, 0]}
  - capsule: {<<: *spoke, to: [11.1, -3, 0]}
  - capsule: {<<: *spoke, to: [8.1, -8.1, 0]}
  - capsule: {<<: *spoke, to: [3, -11.1, 0]}
  - use: {name: gondola, at: [3, 11.1, 0], color: '#e9785a'}
  - use: {name: gondola, at: [8.1, 8.1, 0], color: '#3fa5a8'}
  - use: {name: gondola, at: [11.1, 3, 0], color: '#e9785a'}
  - use: {name: gondola, at: [11.1, -3, 0], color: '#3fa5a8'}
  - use: {name: gondola, at: [8.1, -8.1, 0], color: '#e9785a'}
  - use: {name: gondola, at: [3, -11.1, 0], color: '#3fa5a8'}
