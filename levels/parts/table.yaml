# Trim for tables seen from above. None of it is solid.
carom: 1
include: forms.yaml
groups:
  stud: [panel: {corners: [[-0.13, 0], [0, 0.09], [0.13, 0], [0, -0.09]], color: '#f3ead8', solid: false}]
  boss:
  - wall: {points: [[0, 0], [0, 0]], thickness: 0.72, height: 0.72, color: '#d9a850', solid: false}
  - use: {name: star, at: [0, 0.73, 0], scale: 0.23, color: '#8a5a38'}
  half-rim:
  - wall: {points: [[-8.36, 4.86], [-8.36, -4.86], [8.36, -4.86]], thickness: 0.44, height: 0.66, color: '#a06a42', solid: false}
  - use: {name: stud, at: [-6, 0.67, -4.86], copies: 7, every: [2, 0]}
  - use: {name: stud, at: [-8.36, 0.67, 2], angle: 90, copies: 3, every: [2, 0]}
  - use: {name: boss, at: [-8.33, -4.83], copies: 2, every: [16.66, 0]}
  - wall: {points: [[-7.3, 3.8], [-7.3, -3.8], [7.3, -3.8]], thickness: 0.04, height: 0.005, solid: false}
  rim: [use: {name: half-rim}, use: {name: half-rim, angle: 180}] # for 16 m by 9; its colour is for the inlaid line
  arc: # half of a circle
  - panel:
      solid: false
      corners: [[1, 0], [0.981, 0.195], [0.924, 0.383], [0.831, 0.556], [0.707, 0.707], [0.556, 0.831], [0.383, 0.924],
        [0.195, 0.981], [0, 1], [-0.195, 0.981], [-0.383, 0.924], [-0.556, 0.831], [-0.707, 0.707], [-0.831, 0.556],
        [-0.924, 0.383], [-0.981, 0.195], [-1, 0], [-0.96, 0], [-0.942, 0.187], [-0.887, 0.367], [-0.798, 0.533],
        [-0.679, 0.679], [-0.533, 0.798], [-0.367, 0.887], [-0.187, 0.942], [0, 0.96], [0.187, 0.942], [0.367, 0.887],
        [0.533, 0.798], [0.679, 0.679], [0.798, 0.533], [0.887, 0.367], [0.942, 0.187], [0.96, 0]]
  circle: [use: {name: arc, at: [0, 0.01, 0]}, use: {name: arc, at: [0, 0.01, 0], angle: 180}] # radius 1, inlaid
  rose: # radius 1, inlaid
  - use: {name: circle}
  - use: {name: star, at: [0, 0.01, 0], scale: 0.92}
  - use: {name: star, at: [0, 0.01, 0], scale: 0.6, angle: 45}
  pad: # where the player starts
  - use: {name: circle, scale: 0.85}
  - use: {name: disc, at: [0, 0.01, 0], scale: 0.68}
  chevron: # pointing along +X
  - panel: {corners: [[0.2, 0.01, 0], [-0.1, 0.01, 0.35], [-0.3, 0.01, 0.35], [0, 0.01, 0], [-0.3, 0.01, -0.35], [-0.1, 0.01, -0.35]], solid: false}
