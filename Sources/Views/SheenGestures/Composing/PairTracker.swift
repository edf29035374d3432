/// The tracker of two gestures, which by default gives both all the input.
class PairTracker<First, Second, Value>: GestureTracker<Value> {
    private(set) var first: Subtracker<First> = Subtracker()
    private(set) var second: Subtracker<Second> = Subtracker()

    override required init() {}

    static func following(_ first: some Gesture<First>, _ second: some Gesture<Second>, reusing old: AnyObject?) -> Self
    {
        let tracker = old as? Self ?? Self()
        tracker.first.follow(first)
        tracker.second.follow(second)
        return tracker
    }

    override func receive(_ input: GestureInput) {
        first.tracker.receive(input)
        second.tracker.receive(input)
    }

    override func report() {
        first.tracker.report()
        second.tracker.report()
    }

    override func reset() {
        first.tracker.reset()
        second.tracker.reset()
    }
}
