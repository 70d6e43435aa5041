# A tilted table: on a table, gravity pulls along the floor. The ball is the level's own, so it never expires.
carom: 1
title: Pinball
hint: No shots needed. Hold use to flip the ball up to the targets, and restart to serve it again.
translations: {ja: {title: ピンボール, hint: 撃たなくて大丈夫。「使う」でフリッパーを動かし、球を的へ。落としたらやり直そう。}}
chapter: tables
par: 0
view: top
gravity: [0, 4.5]
sky: '#2b3148'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-6.6, 3.4], look_at: [-6.6, 0]}
include: parts/table.yaml

materials:
  steel: {restitution: 0.6, color: '#dfe6f0', gloss: 1}

objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 11], color: '#3a3558'}
- wall: {points: [[-8, -5.5], [8, -5.5], [8, 5.5], [-8, 5.5]], closed: true, thickness: 0.3, height: 0.6}
- wall: &rail {points: [[-1.9, 3.55], [-5, 1.6], [-5, -3], [-4.2, -4.6], [-2.5, -5.5]], thickness: 0.24, height: 0.6}
- wall: {<<: *rail, points: [[1.9, 3.55], [5, 1.6], [5, -3], [4.2, -4.6], [2.5, -5.5]]}
- flipper: {at: [-1.85, 3.65], angle: -28, length: 1.68, swing: 55, thickness: 0.26, color: '#ffb627'}
- flipper: {at: [1.85, 3.65], angle: 208, length: 1.68, swing: -55, thickness: 0.26, color: '#ffb627'}
- sphere: {at: [-1.7, -1.6], radius: 0.6, material: bumper}
- sphere: {at: [1.7, -1.6], radius: 0.6, material: bumper}
- sphere: {at: [0, -3.2], radius: 0.6, material: bumper}
- wall: {points: [[-2.2, 5.1], [2.2, 5.1]], thickness: 0.5, height: 0.4, material: void}
- spinner: {at: [0, 0.3], length: 1.3, mass: 0.4, thickness: 0.16}

# A shot ends at its fourth bounce, so only this ball can light the targets.
- ball: {at: [-4.2, 1.2], radius: 0.2, mass: 1, material: steel}
- target: {at: [3.6, 0.2, -2.6], radius: 0.55, bounces: 5}
- target: {at: [-3.6, 0.2, -2.6], radius: 0.55, bounces: 5}

# Trim
- wall: {points: [[-8.36, -5.86], [8.36, -5.86], [8.36, 5.86], [-8.36, 5.86]], closed: true, thickness: 0.44, height: 0.66, color: '#a06a42', solid: false}
- use: {name: boss, at: [-8.33, -5.83], copies: 2, every: [16.66, 0]}
- use: {name: boss, at: [-8.33, 5.83], copies: 2, every: [16.66, 0]}
- use: {name: stud, at: [-6, 0.67, -5.86], copies: 7, every: [2, 0]}
- use: {name: stud, at: [-6, 0.67, 5.86], copies: 7, every: [2, 0]}
- panel:
    corners: [[-2.6, 0.004, 5.4], [-1.9, 0.004, 3.55], [-5, 0.004, 1.6], [-5, 0.004, -3], [-4.2, 0.004, -4.6], [-2.5, 0.004, -5.5],
      [2.5, 0.004, -5.5], [4.2, 0.004, -4.6], [5, 0.004, -3], [5, 0.004, 1.6], [1.9, 0.004, 3.55], [2.6, 0.004, 5.4]]
    color: '#2b7078'
    solid: false
- use: {name: rose, at: [-1.7, -1.6], copies: 2, every: [3.4, 0], color: '#e8d8b8'}
- use: {name: rose, at: [0, -3.2], color: '#e8d8b8'}
- use: {name: circle, at: [0, 0.3], scale: 0.8, color: '#58989a'}
- use: {name: chevron, at: [-1.7, 1.9], angle: 113, copies: 4, every: [0.8, 0], color: '#e9967a'}
- use: {name: chevron, at: [1.7, 1.9], angle: 67, copies: 4, every: [0.8, 0], color: '#e9967a'}
- use: {name: star, at: [-6.55, 0.01, -3.6], scale: 0.6, copies: 3, every: [0, 2.3], color: '#d9a850'}
- use: {name: star, at: [6.55, 0.01, -3.6], scale: 0.6, copies: 4, every: [0, 2.3], color: '#d9a850'}
- use: {name: pad, at: [-6.6, 3.4], color: '#68608c'}

solution:
- {time: 2.24, use: true}
- {time: 2.54, use: false}
