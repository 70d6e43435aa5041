# From above: rounded edges, props, and a ball with its trail and sparks just after a bounce.
carom: 1
view: top
sky: '#1b2033'
player: {at: [0, 1]}
objects:
- box: {at: [0, -0.25, 0], size: [7, 0.5, 4], color: '#27596b', checker: 1}
- wall: {points: [[-3.5, -2], [3.5, -2], [3.5, 2], [-3.5, 2]], closed: true, thickness: 0.3, height: 0.6}
- crate: {at: [-2, -1], angle: 20}
- ball: {at: [-2.5, 1.5], velocity: [4.5, -3.6], radius: 0.2}
- target: {at: [2.3, 0.1, 0.8], radius: 0.4}
