# Movers and wiring: a lever opens the door, and the first target starts the paddle.
carom: 1
title: Clockwork
hint: Walk up and use the lever to save a shot. Keep clear of the drone.
translations: {ja: {title: からくり仕掛け, hint: レバーまで歩いて操作すれば、1発節約できます。ドローンには触れないように。}}
chapter: tables
par: 2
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
- target: {at: [3.4, 0.1, -3.2], radius: 0.6, bounces: 1, triggers: paddle}
- target: {at: [6.4, 0.1, 3.1], radius: 0.6, bounces: 1}

# Trim
- use: {name: rim, color: '#62947c'}
- use: {name: pad, at: [-6, 2.5], color: '#62947c'}
- use: {name: rose, at: [4.6, 0], scale: 1.7, color: '#62947c'}
- wall: &wire {points: [[-0.6, -3.2], [-0.6, -2.4], [0.3, -1.5], [0.3, 0], [1, 0]], thickness: 0.06, height: 0.01, color: '#d9a850', solid: false}
- wall: {<<: *wire, points: [[3.4, -3.2], [4.1, -3.2], [4.6, -2.7], [4.6, -1.7]]}
- wall: {<<: *wire, points: [[-3, -3.2], [-3, 2.6]], thickness: 0.14, color: '#244a42'}

solution:
- {time: 0, move: [0, -1]}
- {time: 1.4, move: [1, 0]}
- {time: 2.3, move: [0, 0], use: true}
- {time: 2.5, move: [0, 1], use: false}
- {time: 3.2, move: [0, 0]}
- {time: 3.7, look_at: [7.6, 2.32]}
- {time: 4, fire: true}
- {time: 5.7, look_at: [7.88, -2.51]}
- {time: 6, fire: true}
