# What `display face` may be: the light and the heavy font of each, from assets/fonts/.
condensed: [Oswald-Regular, Oswald-SemiBold]
serif: [SourceSerif4-Regular, SourceSerif4-Bold]
slab: [ZillaSlab-Regular, ZillaSlab-Bold]
poster: [SourceSerif4-Regular, AbrilFatface-Regular]
typewriter: [CourierPrime-Regular, CourierPrime-Bold]
