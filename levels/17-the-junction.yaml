# A turnout is a switch, called by its name. Here the lever works the first; Q throws whichever is next ahead.
carom: 1
title: The junction
hint: Hit the lever to take the branch, then drive through the tunnel. Q throws a switch by hand.
sky: '#f0c8a0'
sun: [-0.5, 0.65, -0.4]
ambient: 0.45
player: {look_at: [0, 1.6, 30]}

objects:
- box: {at: [15, -0.8, 50], size: [100, 1, 130], color: '#9aa878', checker: 3}
- track:
    at: [0, 0, -6]
    joints: 10
    pieces:
    - straight: {length: 24}
    - turnout: {name: west, radius: 30, angle: 25}
    - straight: {length: 14}
    - buffer: {}
- track:
    from: west
    joints: 10
    pieces:
    - straight: {length: 16, in: tunnel}
    - turnout: {name: yard, radius: 25, angle: -25}
    - straight: {length: 8}
    - buffer: {}
- track:
    from: yard
    style: narrow
    joints: 8
    pieces:
    - straight: {length: 12, in: bridge}
    - crossing: {name: level, length: 8}
    - straight: {length: 6}
    - buffer: {}
- track: {from: level.left, style: narrow, pieces: [{straight: {length: 8}}, {buffer: {}}]}
- track: {from: level.right, style: narrow, pieces: [{straight: {length: 8}}, {buffer: {}}]}
- train: {at: [0, 0, 6], cars: 2, top_speed: 9, color: '#3f7f9f', aboard: true}
- lever: {at: [-3, -0.3, 13], triggers: west}

# The yard, where the target is walled in on three sides
- wall: {points: [[5, -0.3, 76], [5, -0.3, 92], [19, -0.3, 92], [19, -0.3, 76]], height: 5, thickness: 0.5, color: '#c8705a'}
- target: {at: [8, 2, 86], radius: 0.8, bounces: 1}

solution:
- {time: 0.2, look_at: [-2.8, 0.25, 13]}
- {time: 0.5, fire: true}
- {time: 2, throttle: 1}
- {time: 7.5, switch: true}
- {time: 14, look_at: [10.11, 0.13, 89.09], fire: true}
