/// Tracks of keyframes for the properties of a value.
public protocol Keyframes<Value> {
    associatedtype Body: Keyframes where Body.Value == Value
    associatedtype Value = Body.Value

    /// The tracks that this is made of.
    @KeyframesBuilder<Value> var body: Body { get }
}

/// The tracks that a builder has gathered.
public struct _TrackList<Value>: Keyframes {
    let tracks: [any Track<Value>]

    public var body: _TrackList<Value> { return self }
}

extension _TrackList {
    init<Content: Keyframes<Value>>(_ content: Content) { self = content as? Self ?? Self(content.body) }
}

/// Builds tracks from the statements of a closure. Bare keyframes make one track for the whole value.
@resultBuilder
public struct KeyframesBuilder<Value> {
    /// One track, or a type of your own that holds several.
    public static func buildExpression(_ expression: some Keyframes<Value>) -> _TrackList<Value> {
        _TrackList(expression)
    }

    public static func buildExpression<Content: KeyframeTrackContent>(_ expression: Content) -> _TrackList<Value>
    where Content.Value == Value {
        _TrackList(tracks: [PropertyTrack(keyPath: \Value.self, keyframes: _KeyframeList(expression).keyframes)])
    }

    /// Tracks play side by side, except that neighbours for one property play in turn.
    public static func buildArray(_ parts: [_TrackList<Value>]) -> _TrackList<Value> {
        var tracks: [any Track<Value>] = []
        for track in parts.flatMap(\.tracks) {
            if let joined = tracks.last?.continued(by: track) {
                tracks[tracks.count - 1] = joined
            } else {
                tracks.append(track)
            }
        }
        return _TrackList(tracks: tracks)
    }

    /// The statements, joined as the rounds of a loop are.
    public static func buildBlock(_ parts: _TrackList<Value>...) -> _TrackList<Value> { buildArray(parts) }

    /// An `if` whose condition fails adds no track.
    public static func buildOptional(_ part: _TrackList<Value>?) -> _TrackList<Value> { part ?? buildBlock() }

    /// A branch of an `if` or `switch`.
    public static func buildEither(first part: _TrackList<Value>) -> _TrackList<Value> { part }
    public static func buildEither(second part: _TrackList<Value>) -> _TrackList<Value> { part }
}

/// The keyframes of one property.
public struct KeyframeTrack<Root, Property: Animatable, Content: KeyframeTrackContent<Property>>: Keyframes {
    public let body: _TrackList<Root>

    /// A track for the property at a key path.
    public init(
        _ keyPath: WritableKeyPath<Root, Property>, @KeyframeTrackContentBuilder<Property> content: () -> Content
    ) {
        body = _TrackList(tracks: [PropertyTrack(keyPath: keyPath, keyframes: _KeyframeList(content()).keyframes)])
    }

    /// A track for the whole value.
    public init(@KeyframeTrackContentBuilder<Property> content: () -> Content) where Root == Property {
        self.init(\.self, content: content)
    }
}

/// One property's keyframes, whatever its type.
protocol Track<Root> {
    associatedtype Root

    /// Both tracks in turn, if they are for the same property.
    func continued(by next: any Track<Root>) -> (any Track<Root>)?

    /// The track played from `start`, which was `earlier` an `interval` ago.
    func play(from start: Root, earlier: Root, interval: Double) -> TrackPlayer<Root>
}

struct TrackPlayer<Root> {
    let duration: Double
    let write: (inout Root, _ time: Double) -> Void
}

private struct PropertyTrack<Root, Property: Animatable>: Track {
    let keyPath: WritableKeyPath<Root, Property>
    let keyframes: [Keyframe<Property.AnimatableData>]

    func continued(by next: any Track<Root>) -> (any Track<Root>)? {
        guard let next = next as? Self, next.keyPath == keyPath else { return nil }
        return Self(keyPath: keyPath, keyframes: keyframes + next.keyframes)
    }

    func play(from start: Root, earlier: Root, interval: Double) -> TrackPlayer<Root> {
        let value = start[keyPath: keyPath].animatableData
        let velocity = (value - earlier[keyPath: keyPath].animatableData).scaled(by: 1 / interval)
        let path = KeyframePath(keyframes, from: (value, velocity))
        return TrackPlayer(duration: path.duration) { $0[keyPath: keyPath].animatableData = path.sample(at: $1).value }
    }
}
