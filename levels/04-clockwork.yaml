# Movers and wiring: a lever opens the door, and the first target starts the paddle.
carom: 1
title: Clockwork
hint: Hit the lever to open the door. The red drone eats shots.
view: top
sky: '#2b3148'
sun: [-0.45, 0.8, -0.4]
ambient: 0.45
player: {at: [-6, 2.5], look_at: [-2, -3]}
include: parts/table.yaml

objects:
- box: {at: [0, -0.25, 0], size: [16, 0.5, 9], color: '#356b5c'}
- wall: {points: [[-8, -4.5], [8, -4.5], [8, 4.5], [-8, 4.5]], closed: true, thickness: 0.3, height: 0.6}
- wall: {points: [[1, -4.5], [1, -1.4]], thickness: 0.4, height: 0.7}
- wall: {points: [[1, 1.4], [1, 4.5]], thickness: 0.4, height: 0.7}
- wall:
    name: door
    points: [[1, -1.3], [1, 1.3]]
    thickness: 0.26
    height: 0.6
    color: '#ffb627'
    motion: {slide: [0, -2.7], seconds: 0.8, repeat: false}
- lever: {at: [-0.6, -3.2], triggers: door}

- box: {at: [-3, 0.3, -2.6], size: [0.4, 0.6, 1.8], color: '#5bb8d9', motion: {slide: [0, 4.6], seconds: 2, pause: 0.4}}
- drone: {at: [-1.2, 3], velocity: [0, -2.2], hazard: true}

- box: {name: paddle, at: [4.6, 0.3, 0], size: [0.3, 0.6, 3], rotate: [0, 40, 0], color: '#5bb8d9', motion: {spin: 50}}
- target: {at: [3.4, 0.1, -3.2], radius: 0.5, bounces: 1, triggers: paddle}
- target: {at: [6.4, 0.1, 3.1], radius: 0.5, bounces: 1}

# Trim
- use: {name: rim, color: '#62947c'}
- use: {name: pad, at: [-6, 2.5], color: '#62947c'}
- use: {name: rose, at: [4.6, 0], scale: 1.7, color: '#62947c'}
- wall: &wire {points: [[-0.6, -3.2], [-0.6, -2.4], [0.3, -1.5], [0.3, 0], [1, 0]], thickness: 0.06, height: 0.01, color: '#d9a850', solid: false}
- wall: {<<: *wire, points: [[3.4, -3.2], [4.1, -3.2], [4.6, -2.7], [4.6, -1.7]]}
- wall: {<<: *wire, points: [[-3, -3.2], [-3, 2.6]], thickness: 0.14, color: '#244a42'}

solution:
- {time: 0.2, look_at: [0.43, -2.26]}
- {time: 0.5, fire: true}
- {time: 3.7, look_at: [1.28, -0.81]}
- {time: 4, fire: true}
- {time: 6.2, look_at: [-11.6, -3.21]}
- {time: 6.5, fire: true}
