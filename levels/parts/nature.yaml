# Plants and stones. The colour of a `use` is for the leaves, or the petals.
carom: 1
include: forms.yaml
groups:
  tree: # 5.5 m tall
  - capsule: {from: [0, 0, 0], to: [0, 2.6, 0], radius: 0.22, color: '#8a6242'}
  - sphere: {at: [0, 3.9, 0], radius: 1.6}
  - sphere: {at: [1.15, 3.05, 0.35], radius: 1.05}
  - sphere: {at: [-1.1, 3.2, -0.2], radius: 1.1}
  pine: # 6.3 m tall
  - capsule: {from: [0, 0, 0], to: [0, 1.2, 0], radius: 0.22, color: '#8a6242'}
  - use: {name: spire, at: [0, 1, 0], scale: 1.9}
  - use: {name: spire, at: [0, 2.6, 0], scale: 1.5, angle: 30}
  - use: {name: spire, at: [0, 4.3, 0], scale: 1.1}
  grove: # about 12 m by 6
  - use: {name: pine, at: [-4.5, -1], scale: 1.15, color: '#3f8068'}
  - use: {name: tree, at: [-1, 1.5], angle: 20, color: '#7cb05c'}
  - use: {name: pine, at: [1.8, -2], scale: 1.45, angle: 20, color: '#4a8f6c'}
  - use: {name: pine, at: [4.8, 1], scale: 0.85, angle: 40, color: '#3f8068'}
  frond:
  - panel: {corners: [[0, 0, 0], [1.3, 0.65, 0], [1.35, 0.3, 0.5]], solid: false}
  - panel: {corners: [[0, 0, 0], [1.3, 0.65, 0], [1.35, 0.3, -0.5]], solid: false}
  - panel: {corners: [[2.9, -0.5, 0], [1.3, 0.65, 0], [1.35, 0.3, 0.5]], solid: false}
  - panel: {corners: [[2.9, -0.5, 0], [1.3, 0.65, 0], [1.35, 0.3, -0.5]], solid: false}
  fronds: [use: {name: frond}, use: {name: frond, angle: 120}, use: {name: frond, angle: 240}]
  palm: # 7 m tall, leaning towards +X
  - capsule: {from: [0, 0, 0], to: [0.2, 3, 0], radius: 0.22, color: '#a87c50'}
  - capsule: {from: [0.2, 3, 0], to: [0.9, 6, 0], radius: 0.18, color: '#a87c50'}
  - use: {name: fronds, at: [0.9, 6, 0], color: '#3f9468'}
  - use: {name: fronds, at: [0.9, 6.2, 0], angle: 60, scale: 0.85, color: '#62b068'}
  palms: [use: {name: palm, at: [0.7, 0]}, use: {name: palm, at: [-0.7, 0.4], angle: 160, scale: 0.72}]
  bush:
  - sphere: {at: [0, 0.35, 0], radius: 0.7}
  - sphere: {at: [0.75, 0.2, 0.2], radius: 0.48}
  topiary: # in a pot
  - box: {at: [0, 0.3, 0], size: [0.7, 0.6, 0.7], color: '#c8705a'}
  - capsule: {from: [0, 0.6, 0], to: [0, 1.3, 0], radius: 0.05, color: '#8a6242', solid: false}
  - sphere: {at: [0, 1.65, 0], radius: 0.55, color: '#5f9e5a'}
  flower:
  - panel: {corners: [[-0.04, 0], [0.04, 0], [-0.16, 0.3, 0.05]], color: '#4f9058', solid: false}
  - panel: {corners: [[0, -0.04], [0.03, 0.04], [0.17, 0.26, 0]], color: '#4f9058', solid: false}
  - panel: {corners: [[-0.03, 0.02], [0.03, -0.02], [0, 0.38, 0]], color: '#4f9058', solid: false}
  - sphere: {at: [0, 0.38, 0], radius: 0.075, solid: false}
  flowers:
  - use: {name: flower}
  - use: {name: flower, at: [0.45, 0.25], angle: 70, scale: 0.75}
  - use: {name: flower, at: [-0.3, 0.4], angle: 200, scale: 0.85, color: '#f3ead8'}
  rocks:
  - box: {at: [0, 0.2, 0], size: [1.6, 1.3, 1.3], rotate: [20, 30, 25], color: '#b0a89c'}
  - box: {at: [1.1, 0.05, 0.5], size: [0.8, 0.7, 0.8], rotate: [35, 0, 20], color: '#c2b9aa'}
