# A square corner sends a shot back the way that it came, on the other side. With the floor, it has three mirrors.
carom: 1
title: The echo
hint: A corner sends a shot back on its other side. Go by way of the floor for a third bounce.
translations: {ja: {title: こだま, hint: 角に撃った球は反対側を通って戻ってきます。床を経由すれば3バウンドです。}}
chapter: halls
par: 2
sky: '#8cc0e8'
sun: [0.35, 0.65, 0.65]
ambient: 0.48
clouds: 0.4
hills: '#a8906c'
settings: {aim.preview: 4}
player: {at: [0, 7], look_at: [0, 2.4, -6]}
include: [parts/nature.yaml, parts/fair.yaml]

objects:
- box: {at: [0, -0.5, -4], size: [60, 1, 52], color: '#a8b870', mottle: 2}
- wall: {points: [[-4.6, -1.4], [0, -6], [4.6, -1.4]], height: 5.5, thickness: 0.4, color: '#e9967a'}
- target: {at: [-2.8, 1.5, 1], radius: 0.75, bounces: 2}
- target: {at: [2.6, 3.3, 0.5], radius: 0.8, bounces: 3}

# A folly in an autumn park
- wall: {points: [[-4.6, 5.5, -1.4], [0, 5.5, -6], [4.6, 5.5, -1.4]], height: 0.35, thickness: 0.9, color: '#f3ead8'}
- panel: {corners: [[0, 0.01, -6], [8, 0.01, 2], [0, 0.01, 10], [-8, 0.01, 2]], color: '#e3d0b0', checker: 1, solid: false}
- use: {name: star, at: [0, 0.02, 0.5], scale: 2, color: '#4f9ea0'}
- use: {name: bay, at: [-3.05, -2.65], angle: 45, copies: 2, every: [2.7, 0]}
- use: {name: bay, at: [3.05, -2.65], angle: -45, copies: 2, every: [-2.7, 0]}
- use: {name: column, at: [-4.9, -1.1], scale: 1.17, copies: 2, every: [9.8, 0], color: '#3f8f94'}
- use: {name: flag, at: [-4.9, 5.8, -1.1], copies: 2, every: [9.8, 0], color: '#e9785a'}
- use: {name: spire, at: [0, 5.85, -6], scale: 1.3, color: '#3f8f94'}
- use: {name: tree, at: [-10.5, -4], scale: 1.3, copies: 2, every: [-7, -7], color: '#e8a050'}
- use: {name: tree, at: [11, -5], scale: 1.4, copies: 2, every: [9, -4], color: '#d8805a'}
- use: {name: grove, at: [-19, -21], scale: 1.3, copies: 3, every: [19, 0]}
- use: {name: grove, at: [-12, 18], copies: 3, every: [12, 0]}
- use: {name: bench, at: [8, 0], angle: -45}
- use: {name: flowers, at: [-6, -0.6], scale: 1.3, copies: 3, every: [-0.9, 0.9], color: '#e9785a'}

groups:
  bay: # a blind arch in the wall
  - use: {name: arch, scale: 2.1, color: '#f3ead8'}
  - use: {name: arch, at: [0, 0.015], scale: 1.9, color: '#3f7f8c'}

solution:
- {time: 0.2, look_at: [1.31, 1.69, -2.91]}
- {time: 0.5, fire: true}
- {time: 2.2, look_at: [-1.44, -0.73, -2.62]}
- {time: 2.5, fire: true}
