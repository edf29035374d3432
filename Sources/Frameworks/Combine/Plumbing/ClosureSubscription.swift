/// A subscription that hands its two calls to closures.
struct ClosureSubscription: Subscription {
    let combineIdentifier: CombineIdentifier = CombineIdentifier()
    let onRequest: (Subscribers.Demand) -> Void
    let onCancel: () -> Void

    func request(_ demand: Subscribers.Demand) { onRequest(demand) }
    func cancel() { onCancel() }
}
