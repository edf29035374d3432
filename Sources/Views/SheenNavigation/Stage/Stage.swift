/// Shows the top one of a pile of numbered screens, and flies from one to the next.
///
/// The pile changes at once, and the picture follows: a flight turns round when its first screen is wanted again,
/// and hurries to its end when a third is.
@MainActor
final class Stage: Ticker {
    private struct Cast {
        var top: Int = 0
        var onScreen: Set<Int> = [0]
    }

    private static let hurriedDuration: Double = 0.12

    let graph: Graph
    var look: (_ from: Int, _ to: Int, EnvironmentValues) -> FlightLook = { _, _, _ in .slide }
    var allowsBack: () -> Bool = { true }
    var goBack: () -> Void = {}
    var goToRoot: () -> Void = {}
    weak var box: Box?
    /// The row of each screen's bar.
    var rows: [Int: Box] = [:]
    private(set) var pile: [Int] = [0]
    /// The screen that shows when nothing is in flight.
    private(set) var resting: Int = 0
    private(set) var flight: Flight?
    private let cast: Cell<Cast> = Cell(Cast())

    init(graph: Graph) {
        self.graph = graph
    }

    func presence(of screen: Int) -> Presence {
        Presence(isOnScreen: cast.value.onScreen.contains(screen), takesInput: cast.value.top == screen)
    }

    /// Takes a new pile, within a pass.
    func show(_ newPile: [Int], isAnimated: Bool) {
        guard newPile != pile, let top = newPile.last else { return }
        pile = newPile
        let isSeen = box?.hasFrame == true && box?.isAttached == true
        if !isAnimated || !isSeen || box?.node?.transaction.disablesAnimations == true {
            (resting, flight) = (top, nil)
        }
        publish(in: graph)
        // A destination's choice of transition is known once its body has run.
        graph.performLater { [weak self] in self?.steer() }
    }

    func tick(at time: Double) -> Bool {
        guard let destination = flight?.destination else { return false }
        box?.invalidate(.display)
        guard flight?.advance(to: time) == true else { return true }
        (resting, flight) = (destination, nil)
        steer()
        return false
    }

    private func steer() {
        defer { publish(in: nil) }
        guard let top = pile.last, top != flight?.destination ?? (flight == nil ? resting : nil) else { return }
        guard let current = flight else {
            flight = makeFlight(to: top)
            // Compiling a shader takes real time, which must not count as part of the flight.
            return fly(to: top, startingAt: graph.services.loadsSynchronously ? graph.clock.time : nil)
        }
        if top == current.from || top == current.to {
            fly(to: top, startingAt: graph.clock.time)
        } else {
            fly(to: current.destination ?? current.from, within: Self.hurriedDuration, startingAt: graph.clock.time)
        }
    }

    private func makeFlight(to screen: Int) -> Flight {
        let environment = box?.node?.environment ?? EnvironmentValues()
        return Flight(
            from: resting, to: screen,
            look: environment.accessibilityReduceMotion ? .fade : look(resting, screen, environment))
    }

    private func fly(to screen: Int, within limit: Double = .infinity, startingAt time: Double?) {
        flight?.head(for: screen, within: limit, startingAt: time)
        graph.clock.start(self)
    }

    private func publish(in pass: Graph?) {
        let top = pile.last ?? resting
        cast.set(Cast(top: top, onScreen: [top, flight?.from ?? resting, flight?.to ?? resting]), in: pass)
        box?.invalidate(.display)
        rows = rows.filter { !$0.value.isDestroyed }
        for row in rows.values { row.invalidate(.display) }
    }

    // MARK: Scrubbing

    var canGoBack: Bool { pile.count > 1 && allowsBack() }

    /// Starts a pop that a finger holds.
    func grab() {
        guard flight == nil, canGoBack, resting == pile.last else { return }
        flight = makeFlight(to: pile[pile.count - 2])
        publish(in: nil)
    }

    func scrub(to fraction: Double) {
        guard flight?.destination == nil else { return }
        flight?.hold(at: fraction)
        box?.invalidate(.display)
    }

    func release(completing: Bool) {
        guard let held = flight, held.destination == nil else { return }
        fly(to: completing ? held.to : held.from, startingAt: graph.clock.time)
        if completing { goBack() }
    }
}
