import SheenViews

extension ScrollController: Responder {
    /// Content that moves faster than this is caught by a touch, which then presses nothing.
    private static let catchingSpeed: CGFloat = 40
    private static let lineLength: CGFloat = 44

    // MARK: Dragging

    package var isCatchable: Bool { phase == .decelerating && hypot(velocity.dx, velocity.dy) > Self.catchingSpeed }

    package func recognizers(for event: PointerEvent, in box: Box) -> [any Recognizer] {
        guard options.isEnabled, event.button == .primary, pull == nil else { return [] }
        if let thumb = indicatorRecognizer(for: event, in: box) { return [thumb] }
        guard observer?.recognizesDrags != true else { return [] }
        let isCatching: Bool = isCatchable
        let slop = isCatching ? 0 : GestureArena.slop
        var (last, origin) = (CGPoint.zero, offset)
        func local(_ size: CGSize, from point: CGPoint) -> CGPoint {
            let start = box.point(fromWindow: point)
            let end = box.point(fromWindow: CGPoint(x: point.x + size.width, y: point.y + size.height))
            return CGPoint(x: (end.x - start.x) * trailingSign, y: end.y - start.y)
        }
        let recognizer = DragRecognizer(minimumDistance: slop, precedence: isCatching ? .high : .normal) { [self] in
            isCatching || acceptsDrag(local($0, from: event.position))
        } handler: { [self] drag in
            let moved = local(drag.translation, from: drag.start)
            if drag.phase == .began {
                // Leaving out the slop keeps the content from jumping to catch up with the pointer.
                let share = slop / max(hypot(drag.translation.width, drag.translation.height), 1)
                (last, origin) = (CGPoint(x: moved.x * share, y: moved.y * share), offset)
                beginDrag()
            }
            if drag.phase != .cancelled { continueDrag(by: CGPoint(x: last.x - moved.x, y: last.y - moved.y)) }
            last = moved
            dismissKeyboard(forFingerAt: drag.start.y + drag.translation.height, in: box)
            observer?.scrollerDidFollow(drag)
            guard drag.phase == .ended || drag.phase == .cancelled, pull != nil else { return }
            let speed = drag.phase == .ended ? local(drag.velocity, from: drag.start) : .zero
            release(velocity: CGVector(dx: -speed.x, dy: -speed.y), from: origin)
        }
        return [recognizer]
    }

    private func dismissKeyboard(forFingerAt y: CGFloat, in box: Box) {
        guard let field = graph.focus.focused, field.responder?.caretRect != nil else { return }
        let hasKeys: Bool = graph.keyboardHeight > 0
        let reachesKeys: Bool = y > (Array(box.lineage).last?.frame.height ?? 0) - graph.keyboardHeight
        let dismisses: Bool =
            switch options.keyboardDismissal {
            case .immediately: true
            case .interactively: hasKeys && reachesKeys
            case .automatic: hasKeys && (reachesKeys || !field.covers(box))
            default: false
            }
        if dismisses { graph.focus.focus(nil) }
    }

    package func acceptsDrag(_ translation: CGPoint) -> Bool {
        let axis: Axis = abs(translation.x) > abs(translation.y) ? .horizontal : .vertical
        guard axes.contains(axis: axis), bounces(along: axis), pull == nil else { return false }
        // At its limit, it leaves the drag to a scroll view around it that can use it.
        let distance = -translation[axis]
        return canMove(by: distance, along: axis)
            || frameBox?.enclosingScroller(along: axis)?.canMove(by: distance, along: axis) != true
    }

    private func canMove(by distance: CGFloat, along axis: Axis) -> Bool {
        options.isEnabled && (distance < 0 ? offset[axis] > 0 : distance > 0 && offset[axis] < range(along: axis))
    }

    private func band(along axis: Axis) -> RubberBand {
        RubberBand(limits: limits(along: axis), length: options.stretches && bounces(along: axis) ? viewport[axis] : 0)
    }

    package func beginDrag() {
        stop()
        pull = CGPoint(
            x: band(along: .horizontal).unstretched(offset.x), y: band(along: .vertical).unstretched(offset.y))
        (phase, refresher.isArmed) = (.tracking, true)
    }

    package func continueDrag(by distance: CGPoint) {
        guard var point = pull, distance != .zero else { return }
        var new = offset
        for axis in activeAxes {
            point[axis] += distance[axis]
            new[axis] = band(along: axis).stretched(point[axis])
        }
        (pull, phase) = (point, .interacting)
        move(to: new)
        guard new.y < -Refresher.threshold, refresh() else { return }
        pull?.y = band(along: .vertical).unstretched(new.y)
    }

    // MARK: Wheel and keys

    package func handle(_ event: InputEvent, in box: Box) -> Bool {
        guard options.isEnabled, pull == nil else { return false }
        switch event {
        case .wheel(let wheel): return turn(wheel)
        case .key(let key): return options.takesKeys && press(key)
        default: return false
        }
    }

    /// With no focus to go by, keys scroll the view under the mouse.
    package func handleShortcut(_ event: KeyEvent, in box: Box) -> Bool {
        guard event.key != .space, let root = box.lineage.first(where: { $0.parent == nil }) else { return false }
        let isWanted =
            isHovered || !root.descendants.contains { ($0.responder as? ScrollController)?.isHovered == true }
        return isWanted && handle(.key(event), in: box)
    }

    package func describe(_ semantics: inout Semantics, in box: Box) {
        let names: [String] =
            axes.contains(.vertical) ? ["Scroll up", "Scroll down"] : ["Scroll back", "Scroll forward"]
        for (name, key) in zip(names, [KeyEquivalent.pageUp, .pageDown]) where options.isEnabled {
            semantics.actions.append(SemanticAction(.named(name)) { [self] in _ = press(KeyEvent(.down, key: key)) })
        }
        if options.refresh != nil {
            semantics.actions.append(SemanticAction(.named("Refresh")) { [self] in _ = refresh() })
        }
    }

    package func hover(at point: CGPoint?, in box: Box) {
        isHovered = point != nil
        hoverIndicators(at: point)
    }

    private func turn(_ wheel: WheelEvent) -> Bool {
        var delta = CGPoint(x: wheel.delta.width.finiteOrZero * trailingSign, y: wheel.delta.height.finiteOrZero)
        // A plain wheel has one axis, and moves a row that has nothing else to scroll.
        let isAlone = axes == .horizontal && !wheel.isPrecise && frameBox?.enclosingScroller(along: .vertical) == nil
        if delta.x == 0, isAlone || wheel.modifiers.contains(.shift) { delta = CGPoint(x: delta.y, y: 0) }
        let axis: Axis = abs(delta.x) > abs(delta.y) ? .horizontal : .vertical
        guard axes.contains(axis: axis), canMove(by: delta[axis], along: axis) else { return false }
        guard wheel.isPrecise else {
            step(by: delta)
            return true
        }
        stop()
        phase = .interacting
        move(to: clamped(CGPoint(x: offset.x + delta.x, y: offset.y + delta.y)))
        // A touchpad does not say when the fingers lift.
        wheelPause = graph.clock.after(0.12) { [weak self] in
            guard let self else { return }
            release(velocity: .zero, from: offset)
        }
        return true
    }

    /// Adds to where the content is already gliding, so that quick notches are not lost.
    private func step(by delta: CGPoint) {
        let isGliding = phase == .animating
        let x = (isGliding ? motions[.horizontal]?.rest : nil) ?? offset.x
        let y = (isGliding ? motions[.vertical]?.rest : nil) ?? offset.y
        glide(to: target(steppingFrom: CGPoint(x: x, y: y), by: delta))
    }

    private func press(_ key: KeyEvent) -> Bool {
        guard key.phase != .up else { return false }
        if key.key == "r", key.modifiers.holdsCommandKey { return refresh() }
        guard key.modifiers.isDisjoint(with: [.option, .command]) else { return false }
        var axis: Axis = axes.contains(.vertical) ? .vertical : .horizontal
        let page = max(viewport[axis] - Self.lineLength, viewport[axis] / 2)
        let distance: CGFloat
        switch key.key {
        case .upArrow, .downArrow:
            (axis, distance) = (.vertical, key.key == .upArrow ? -Self.lineLength : Self.lineLength)
        case .leftArrow, .rightArrow:
            (axis, distance) = (
                .horizontal, (key.key == .leftArrow ? -Self.lineLength : Self.lineLength) * trailingSign
            )
        case .pageUp, .home: distance = -page
        case .pageDown, .end: distance = page
        case .space: distance = key.modifiers.contains(.shift) ? -page : page
        default: return false
        }
        // Text fields get a space as text, and must not scroll with it.
        let isTyping = key.key == .space && graph.focus.focused?.responder?.caretRect != nil
        guard !isTyping, canMove(by: distance, along: axis) else { return false }
        guard key.key == .home || key.key == .end else {
            step(by: CGPoint(distance, 0, on: axis))
            return true
        }
        let ends: (start: Edge, end: Edge) = axis == .vertical ? (.top, .bottom) : (.leading, .trailing)
        scroll(to: .init(distance < 0 ? ends.start : ends.end), animation: .easeOut(duration: 0.2))
        request?.isFromUser = true
        return true
    }
}
