# Props slide and spin on the floor. A crate on the plate unlocks the door, and its chute is too narrow to walk down.
carom: 1
title: Loading bay
hint: Knock the crate down the chute to open the door. The gate gives way to any shot.
translations: {ja: {title: 荷さばき場, hint: 木箱を撃って通路の奥へ押しこむと扉が開きます。ゲートは球で押し開けられます。}}
chapter: tables
par: 3
view: top
sky: '#2b3148'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-6.3, 0], look_at: [0, 0]}
include: parts/table.yaml

objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 9], color: '#465c84', checker: 1}
- wall: {points: [[-8, -4.5], [8, -4.5], [8, 4.5], [-8, 4.5]], closed: true, thickness: 0.3, height: 0.6}
- wall: {points: [[3.5, -4.5], [3.5, -3.9]], thickness: 0.3, height: 0.6}
- wall: {points: [[3.5, -1.5], [3.5, 1.5]], thickness: 0.3, height: 0.6}
- wall: {points: [[3.5, 3.9], [3.5, 4.5]], thickness: 0.3, height: 0.6}
- wall: {points: [[3.5, 0], [8, 0]], thickness: 0.3, height: 0.6}

- wall: &chute {points: [[-3.7, -0.6], [-3, -0.34], [0.3, -0.34], [0.3, 0]], thickness: 0.14, height: 0.4}
- wall: {<<: *chute, points: [[-3.7, 0.6], [-3, 0.34], [0.3, 0.34], [0.3, 0]]}
- crate: {at: [-2.25, 0], size: [0.8, 0.5, 0.5], mass: 1.5, drag: 1.5, material: felt, color: '#d9a850'}
- plate: {at: [-0.4, 0], radius: 0.65, triggers: bay}
- door: {name: bay, at: [3.5, -1.6], angle: 90, length: 2.2, swing: -95, thickness: 0.2, color: '#ffb627'}
- gate: {at: [3.5, 1.6], angle: -90, length: 2.2, thickness: 0.2, mass: 0.3, spring: 0.35}

- spinner: {at: [-3.4, 2.8], length: 2, angle: 30, thickness: 0.2}
- polygon: {at: [-4.6, -3], points: [[0, -0.7], [0.7, 0.5], [0, 0.15], [-0.7, 0.5]], color: '#ff7a59'}
- crate: {at: [1.9, 0.4], angle: 20, size: [0.6, 0.5, 0.6], mass: 1}

- target: {at: [6.4, 0.1, -2], radius: 0.65, bounces: 1}
- target: {at: [6.4, 0.1, 2.4], radius: 0.65, bounces: 1}

# Trim
- use: {name: rim, color: '#7488a8'}
- use: {name: pad, at: [-6.3, 0], color: '#7488a8'}
- use: {name: chevron, at: [-1.45, 0], scale: 0.6, color: '#d9a850'}
- use: {name: chevron, at: [4.3, -2.7], copies: 3, every: [0.45, 0], color: '#7488a8'}
- use: {name: chevron, at: [4.3, 2.7], copies: 3, every: [0.45, 0], color: '#7488a8'}
- use: {name: circle, at: [-3.4, 2.8], scale: 0.95, color: '#7488a8'}
- wall: {points: [[0.5, 0], [1.4, 0], [2.8, -1.4], [3.5, -1.4]], thickness: 0.06, height: 0.01, color: '#d9a850', solid: false}

solution:
- {time: 0.2, look_at: [3.7, -0.3]}
- {time: 0.5, fire: true}
- {time: 2.2, look_at: [3.26, 2.94]}
- {time: 2.5, fire: true}
- {time: 4.7, look_at: [2.28, -5.13]}
- {time: 5, fire: true}
