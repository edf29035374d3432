/// A month's days in weeks. Arrow keys move the selection by days and weeks, and the page keys by months.
struct MonthView: View {
    @Retained({ $0.clock }) private var clock: FrameClock
    /// How many months the user has leafed away from the selection.
    @State private var leafed: Int = 0
    @State private var showsWheels: Bool = false
    let model: DateModel
    /// The days that are picked, when several can be. The model's date is then only the keyboard's place.
    var days: PickedDays?

    private var month: Date {
        let first = model.calendar.dateInterval(of: .month, for: model.date)?.start ?? model.date
        return model.adding(leafed, .month, to: first)
    }

    var body: some View {
        VStack(spacing: 4) {
            header
            ZStack {
                if showsWheels { DateWheels(model: model.showing(.date), showsDay: false) } else { grid }
            }
            .frame(height: 264)
        }
        .onChange(of: model.date) { leafed = 0 }
    }

    private var header: some View {
        HStack(spacing: 0) {
            Button {
                withAnimation(.easeOut(duration: 0.2)) { showsWheels.toggle() }
            } label: {
                Text(month.formatted(model.format.year().month(.wide))).font(.headline)
                    .foregroundStyle(showsWheels ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary))
                Glyph(.chevronRight, size: 10).rotationEffect(.degrees(showsWheels ? 90 : 0))
            }
            .padding(.leading, 8)
            Spacer()
            if !showsWheels {
                leaf(by: -1, .chevronLeft, "Previous Month")
                leaf(by: 1, .chevronRight, "Next Month")
            }
        }
        .buttonStyle(.borderless)
        .frame(height: 36)
    }

    private func leaf(by count: Int, _ form: Glyph.Form, _ name: String) -> some View {
        Button(
            action: { leafed += count }, label: { Glyph(form, size: 17, lineWidth: 2.4).frame(width: 36, height: 32) }
        )
        .semantics(Semantics(label: name))
        .disabled(!model.allows(.month, of: model.adding(count, .month, to: month)))
    }

    private var grid: some View {
        let (calendar, month) = (model.calendar, month)
        let blanks = (calendar.component(.weekday, from: month) - calendar.firstWeekday + 7) % 7
        let length = calendar.range(of: .day, in: .month, for: month)?.count ?? 0
        let names = calendar.shortWeekdaySymbols
        return Interactive(behavior: InteractionBehavior(onKey: move)) { state in
            VStack(spacing: 0) {
                week { Text(names[($0 + calendar.firstWeekday - 1) % names.count].uppercased()) }
                    .font(.footnote.weight(.semibold)).foregroundStyle(Color.secondary).lineLimit(1)
                    .frame(height: 24)
                ForEach(0..<(blanks + length + 6) / 7, id: \.self) { row in
                    week { column in
                        let offset = row * 7 + column - blanks
                        if (0..<length).contains(offset) {
                            day(model.adding(offset, .day, to: month), showsFocus: state.showsFocus)
                        } else {
                            Color.clear
                        }
                    }
                }
            }
        }
    }

    private func week(@ViewBuilder cell: @escaping (Int) -> some View) -> some View {
        HStack(spacing: 0) { ForEach(0..<7) { cell($0).frame(minWidth: 0, maxWidth: .infinity, maxHeight: .infinity) } }
    }

    private func day(_ day: Date, showsFocus: Bool) -> some View {
        let distance = model.days(from: model.date, to: day)
        let (isSelected, isToday) = (
            days?.contains(day) ?? (distance == 0), model.calendar.isDate(day, inSameDayAs: clock.date)
        )
        let ink =
            isSelected && isToday
            ? AnyShapeStyle(.white) : isSelected || isToday ? AnyShapeStyle(.tint) : AnyShapeStyle(Color.primary)
        let disc = isToday ? AnyShapeStyle(.tint) : AnyShapeStyle(Wash(base: .tint))
        let pick: @MainActor () -> Void = {
            model.move(by: distance, .day)
            days?.toggle(day)
        }
        return Pressable(behavior: .pointerOnly, action: pick) { state in
            Text(verbatim: "\(model.calendar.component(.day, from: day))")
                .font(.system(size: 19, weight: isSelected ? .semibold : .regular))
                .foregroundStyle(state.isEnabled ? ink : AnyShapeStyle(Palette.faint))
                .frame(width: 38, height: 38)
                .background(isSelected ? disc : AnyShapeStyle(state.highlight), in: Circle())
                .focusRing(showsFocus && distance == 0, in: Circle())
        }
        .control(.button, isSelected: isSelected, states: .selectable)
        .accessibilityHint(Text(day, format: model.format.weekday(.wide).month(.wide).year()))
        .disabled(!model.allows(.day, of: day))
    }

    private func move(for key: KeyEvent) -> Bool {
        if key.key == .pageUp || key.key == .pageDown {
            model.move(by: key.key == .pageUp ? -1 : 1, .month)
        } else if key.key == .space, let days {
            days.toggle(model.date)
        } else if let step = key.progression {
            model.move(by: key.key == .upArrow || key.key == .downArrow ? 7 * step : step, .day)
        } else {
            return false
        }
        return true
    }
}
