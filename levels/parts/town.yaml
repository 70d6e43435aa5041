# Buildings and street furniture. Each faces +Z, and the colour of a `use` is for its roof or its cloth.
carom: 1
include: forms.yaml
groups:
  window:
  - panel: {corners: [[-0.8, -0.55, 0.02], [0.8, -0.55, 0.02], [0.8, 0.55, 0.02], [-0.8, 0.55, 0.02]], solid: false}
  - panel: {corners: [[-0.42, -0.55, 0.04], [0.42, -0.55, 0.04], [0.42, 0.55, 0.04], [-0.42, 0.55, 0.04]], color: '#39435c', solid: false}
  arch: # a doorway, 1 m wide and 2 m tall
  - panel:
      solid: false
      corners: [[-0.5, 0], [0.5, 0], [0.5, 1.5, 0], [0.46, 1.69, 0], [0.35, 1.85, 0], [0.19, 1.96, 0], [0, 2, 0],
        [-0.19, 1.96, 0], [-0.35, 1.85, 0], [-0.46, 1.69, 0], [-0.5, 1.5, 0]]
  gate: # a ring round a star, to walk through; radius 1, centred on its origin
  - use: {name: hoop}
  - panel:
      solid: false
      glow: 0.5
      color: '#f0bd4f'
      corners: [[0.7, 0], [0.13, 0.13, 0], [0, 0.7, 0], [-0.13, 0.13, 0], [-0.7, 0], [-0.13, -0.13, 0], [0, -0.7, 0], [0.13, -0.13, 0]]
  house-half:
  - panel: {corners: [[-3, 5, 3], [3, 5, 3], [0, 7.6, 3]], color: '#f3e4c8'}
  - box: {at: [1.72, 6.25, 0], size: [4.7, 0.25, 6.9], rotate: [0, 0, -41]}
  - use: {name: window, at: [-1.4, 3.8, 3], copies: 2, every: [2.8, 0]}
  - use: {name: window, at: [3, 3.6, 1.4], angle: 90, copies: 2, every: [2.8, 0]}
  - use: {name: window, at: [1.4, 1.5, 3]}
  - use: {name: arch, at: [-1.4, 3.03], scale: 1.15, color: '#8a6242'}
  house: # 6 m square
  - box: {at: [0, 2.5, 0], size: [6, 5, 6], color: '#f3e4c8'}
  - box: {at: [1.5, 7.2, -1], size: [0.7, 1.8, 0.7], color: '#f3e4c8'}
  - use: {name: house-half}
  - use: {name: house-half, angle: 180}
  street: # 24 m long
  - use: {name: house, at: [-8, 0], color: '#c8705a'}
  - use: {name: house, at: [-0.4, -0.8], scale: 1.2, color: '#3f8f94'}
  - use: {name: house, at: [7, 0], scale: 0.9, angle: 90, color: '#e08a62'}
  flag: # 2 m tall
  - capsule: {from: [0, 0, 0], to: [0, 2, 0], radius: 0.04, color: '#39435c', solid: false}
  - panel: {corners: [[0, 2, 0], [0, 1.35, 0], [1.3, 1.6, 0.2]], solid: false, glow: 0.15}
  tower: # 4 m across, and 13 m to the tip of its roof
  - wall: {points: [[0, 0], [0, 0]], thickness: 4, height: 7.4, color: '#f3e4c8'}
  - wall: {points: [[0, 7.4, 0], [0, 7.4, 0]], thickness: 4.6, height: 1, color: '#f3ead8'}
  - use: {name: spire, at: [0, 8.4, 0], scale: 2.85}
  - use: {name: arch, at: [0, 4.8, 2.03], scale: 0.8, color: '#39435c'}
  - use: {name: flag, at: [0, 13, 0], color: '#e9785a'}
  column: # 5 m tall
  - box: {at: [0, 0.2, 0], size: [1.2, 0.4, 1.2], color: '#f3ead8'}
  - wall: {points: [[0, 0], [0, 0]], thickness: 0.8, height: 4.3, color: '#f3ead8'}
  - wall: {points: [[0, 4.3, 0], [0, 4.3, 0]], thickness: 0.95, height: 0.4}
  - box: {at: [0, 4.85, 0], size: [1.2, 0.3, 1.2], color: '#f3ead8'}
  lamp: # 3.3 m tall
  - capsule: {from: [0, 0, 0], to: [0, 2.7, 0], radius: 0.055, color: '#39435c'}
  - capsule: {from: [0, 0, 0], to: [0, 0.6, 0], radius: 0.11, color: '#39435c', solid: false}
  - box: {at: [0, 2.9, 0], size: [0.3, 0.4, 0.3], color: '#ffd98a', glow: 1, solid: false}
  - use: {name: pyramid, at: [0, 3.08, 0], scale: 0.24, color: '#39435c'}
  bench:
  - box: {at: [0, 0.45, 0], size: [1.8, 0.08, 0.5], color: '#b07f52'}
  - box: {at: [0, 0.8, -0.26], size: [1.8, 0.36, 0.06], rotate: [-10, 0, 0], color: '#b07f52'}
  - panel: {corners: [[-0.75, 0.22], [-0.75, 0.42, 0.22], [-0.75, 0.9, -0.32], [-0.75, -0.3]], color: '#39435c'}
  - panel: {corners: [[0.75, 0.22], [0.75, 0.42, 0.22], [0.75, 0.9, -0.32], [0.75, -0.3]], color: '#39435c'}
  barrel:
  - wall: {points: [[0, 0], [0, 0]], thickness: 0.8, height: 1, color: '#b07f52'}
  - wall: {points: [[0, 0.2, 0], [0, 0.2, 0]], thickness: 0.84, height: 0.08, color: '#39435c', solid: false}
  - wall: {points: [[0, 0.72, 0], [0, 0.72, 0]], thickness: 0.84, height: 0.08, color: '#39435c', solid: false}
  fence: # 2.5 m along +X
  - box: {at: [0, 0.55, 0], size: [0.14, 1.1, 0.14], color: '#f3ead8'}
  - panel: {corners: [[0, 0.8, 0], [2.5, 0.8, 0], [2.5, 0.95, 0], [0, 0.95, 0]], color: '#f3ead8'}
  - panel: {corners: [[0, 0.35, 0], [2.5, 0.35, 0], [2.5, 0.5, 0], [0, 0.5, 0]], color: '#f3ead8'}
  boat: # 5 m long, sailing along +X
  - wall: {points: [[-1.6, 0], [1.6, 0]], thickness: 1.6, height: 0.55}
  - wall: {points: [[-1.6, 0.55, 0], [1.6, 0.55, 0]], thickness: 1.75, height: 0.12, color: '#f3ead8'}
  - capsule: {from: [0.4, 0.5, 0], to: [0.4, 6, 0], radius: 0.06, color: '#8a6242'}
  - panel: {corners: [[0.3, 1.2, 0], [0.3, 5.9, 0], [-2.4, 1.3, 0.5]], color: '#f3ead8', glow: 0.25}
  - panel: {corners: [[0.55, 1.2, 0.3], [0.5, 5.2, 0], [2.4, 0.9, 0]], glow: 0.15}
  lighthouse: # 15 m tall
  - wall: {points: [[0, 0], [0, 0]], thickness: 3.8, height: 3.5, color: '#f3ead8'}
  - wall: {points: [[0, 3.5, 0], [0, 3.5, 0]], thickness: 3.5, height: 2.5, color: '#d8664f'}
  - wall: {points: [[0, 6, 0], [0, 6, 0]], thickness: 3.2, height: 2.5, color: '#f3ead8'}
  - wall: {points: [[0, 8.5, 0], [0, 8.5, 0]], thickness: 2.9, height: 2, color: '#d8664f'}
  - wall: {points: [[0, 10.5, 0], [0, 10.5, 0]], thickness: 3.8, height: 0.35, color: '#39435c'}
  - wall: {points: [[0, 10.85, 0], [0, 10.85, 0]], thickness: 1.9, height: 1.5, color: '#ffd98a', glow: 1}
  - use: {name: spire, at: [0, 12.3, 0], scale: 1.5, color: '#39435c'}
  - use: {name: arch, at: [0, 1.93], color: '#39435c'}
