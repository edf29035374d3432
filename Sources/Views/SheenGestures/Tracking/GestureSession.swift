/// Connects one box's gesture to the arenas of the pointers that press on it, and to the wheel.
@MainActor
final class GestureSession<Value>: Responder {
    /// The session's entry in one pointer's arena.
    private final class Contact: Recognizer {
        let precedence: GesturePrecedence
        private weak var session: GestureSession?
        private(set) weak var arena: GestureArena?

        init(session: GestureSession) {
            self.session = session
            precedence = session.precedence
        }

        func receive(_ event: PointerEvent, in arena: GestureArena) {
            self.arena = arena
            session?.receive(.pointer(event))
        }

        func win() { session?.grant() }
        func lose() { session?.finish() }
    }

    /// A wheel has no end of its own, so a pause of this many seconds is one.
    private static var wheelPause: Double { 0.3 }

    var root: Subtracker<Value> = Subtracker()
    var precedence: GesturePrecedence = .normal
    private weak var box: Box?
    private var contacts: [PointerEvent.Device: Contact] = [:]
    private var alarms: [FrameClock.Alarm] = []
    private var wheelAlarm: FrameClock.Alarm?
    private var isGranted: Bool = false

    func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard event.button == .primary else { return [] }
        if wheelAlarm != nil { receive(.wheelPause) }
        self.box = box
        let contact = Contact(session: self)
        contacts[event.device] = contact
        return [contact]
    }

    func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard case .wheel(let wheel) = event, wheel.modifiers.contains(.control), contacts.isEmpty else { return false }
        (self.box, isGranted) = (box, true)
        receive(.wheel(wheel))
        guard root.phase.isRecognized else {
            finish()
            return false
        }
        wheelAlarm?.cancel()
        wheelAlarm = box.graph.clock.after(Self.wheelPause) { [weak self] in self?.receive(.wheelPause) }
        return true
    }

    /// Ends whatever is going on, and leaves every arena.
    func finish() {
        let leaving = contacts.values
        for alarm in alarms { alarm.cancel() }
        wheelAlarm?.cancel()
        (contacts, alarms, wheelAlarm, isGranted) = ([:], [], nil, false)
        root.tracker.reset()
        for contact in leaving { contact.arena?.withdraw(contact) }
    }

    private func receive(_ event: GestureInput.Event) {
        guard let box else { return }
        root.tracker.receive(
            GestureInput(event: event, box: box) { [self] delay in
                alarms.append(box.graph.clock.after(delay) { [weak self] in self?.receive(.alarm) })
            })
        let isRecognized = root.phase.isRecognized
        if isGranted || !isRecognized { report() }
        guard isRecognized else { return }
        for contact in contacts.values { contact.arena?.claim(contact) }
    }

    private func grant() {
        guard !isGranted else { return }
        isGranted = true
        report()
    }

    private func report() {
        root.tracker.report()
        if root.phase.isOver { finish() }
    }
}
