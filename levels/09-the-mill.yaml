# Movers in 3D: sails that turn about a level axis, and drones that bounce by the same rule as a shot.
carom: 1
title: The mill
hint: Break the glass, throw the lever, then time a shot between the sails.
sky: '#4a5fa8'
sun: [0.5, 0.6, 0.6]
ambient: 0.45
player: {at: [0, 8], look_at: [0, 3, -6]}

objects:
- box: {at: [0, -0.5, 0], size: [19, 1, 25], color: '#6f87a8', checker: 1.5}
- wall: {points: [[-9, -12], [9, -12], [9, 12], [-9, 12]], closed: true, height: 3.6, thickness: 0.6, color: '#d8c8e8'}

- capsule: {from: [0, 0, -7.5], to: [0, 4.2, -7.5], radius: 1.1, color: '#f3ead8'}
- capsule: {from: [0, 4, -7], to: [0, 4, -5.4], radius: 0.3, color: '#39435c'}
- box: &sail {name: sails, at: [0, 4, -5.8], size: [7.4, 1.2, 0.15], color: '#ff7a59', motion: {spin: 40, axis: [0, 0, 1]}}
- box: {<<: *sail, rotate: [0, 0, 90]}
- target: {at: [2.3, 5.7, -8], radius: 0.6, bounces: 1}

- lever: {at: [-5, 0, -1], triggers: sails}
- box: {at: [-4.4, 0.45, 0.2], size: [2.4, 0.9, 0.1], rotate: [0, 28, 0], material: glass}
- target: {at: [-6, 2.4, -7], radius: 0.55, bounces: 2}

- crate: {at: [4.5, 1], size: [1.1, 1.1, 1.1], angle: 20}
- crate: {at: [5.9, 0], size: [0.9, 0.9, 0.9], angle: -15}
- drone: {at: [3, 2.2, -2], velocity: [2.2, 0, 1.1], radius: 0.4}
- drone: {at: [-3, 1, -3.5], velocity: [-2.6, 0, 0], radius: 0.4, hazard: true}

solution:
- {time: 0.2, look_at: [-4.4, 0.5, 0.2]}
- {time: 0.5, fire: true}
- {time: 1.7, look_at: [-3.95, 0.35, 1.16]}
- {time: 2, fire: true}
- {time: 3.7, look_at: [-4.73, 0.07, 1.73]}
- {time: 4, fire: true}
- {time: 5.2, look_at: [5.09, -0.87, 2.35]}
- {time: 5.5, fire: true}
