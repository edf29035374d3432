import SheenLists
import SheenTesting
import Testing

@MainActor
struct ListTests {
    private let names: Model<[String]> = Model(["a", "b", "c", "d"])

    private func host(@ViewBuilder _ content: @escaping () -> some View) -> TestHost {
        TestHost(Live(content: content), size: CGSize(width: 400, height: 400))
    }

    private func editable(selection: Binding<Set<String>>? = nil) -> TestHost {
        host { [names] in
            EditButton()
            List(selection: selection) {
                ForEach(names.value, id: \.self) { Text($0).deleteDisabled($0 == "d") }
                    .onDelete { names.value.remove(atOffsets: $0) }
                    .onMove { names.value.move(fromOffsets: $0, toOffset: $1) }
            }
        }
    }

    private func swipe(_ host: TestHost, _ label: String, from start: CGFloat, to end: CGFloat) throws {
        let y = try host.frame(of: label).midY
        host.pull(from: point(start, y), to: point(end, y))
        host.settle()
    }

    @Test func rowsAndSections() throws {
        let host = host {
            Form {
                Section("First") {
                    Row(number: 0)
                    Row(number: 1, height: 60).listRowInsets(EdgeInsets())
                }
                Section("Second") { Text("Inbox").badge(3) }.textCase(nil)
            }
        }
        #expect(host.texts == ["FIRST", "Second", "Inbox", "3"])
        let (first, second) = (try host.frame(of: "0"), try host.frame(of: "1"))
        #expect(first.minX == 40 && first.width == 320)
        #expect(second == CGRect(x: 20, y: first.maxY + 12, width: 360, height: 60))
    }

    @Test func buttonTakesTheWholeRow() throws {
        let count = Model(0)
        let host = host { List { Button("Add") { count.value += 1 }.listRowInsets(EdgeInsets(40)) } }
        host.tap(at: point(25, 40))
        try host.tap("Add")
        #expect(count.value == 2)
    }

    @Test func buttonsInAGridInARowKeepToTheirOwnFrames() throws {
        let pressed = Model<[Int]>([])
        let host = host {
            List {
                Button("Row") {}
                LazyVGrid(columns: [GridItem(.adaptive(minimum: 30), spacing: 0)], spacing: 0) {
                    ForEach(0..<20) { number in
                        Button(action: { pressed.value.append(number) }) { Row(number: number) }
                    }
                }
            }
        }
        try host.tap("0")
        #expect(pressed.value == [0])
        #expect(try host.frame(of: "Row").width == 320)
    }

    @Test func singleSelectionByClickAndKeys() throws {
        let selection = Model<Int?>(nil)
        let host = host {
            List(0..<10_000, selection: selection.binding) { Text(verbatim: "Row \($0)").selectionDisabled($0 == 3) }
        }
        try host.tap("Row 2")
        #expect(selection.value == 2)
        for _ in 0..<20 { host.press(.downArrow) }
        #expect(selection.value == 23)
        #expect(try host.frame(of: "Row 23").maxY <= 400)
        host.press(.end)
        #expect(selection.value == 9999)
        #expect(try host.frame(of: "Row 9999").maxY <= 400)
    }

    @Test func shiftSelectsAcrossUnbuiltRows() throws {
        let selection = Model<Set<Int>>([])
        let rig = Rig { List(0..<1000, selection: selection.binding) { Text(verbatim: "Row \($0)") } }
        try rig.host.tap("Row 1")
        rig.scrollTo(300)
        rig.host.tap(at: try rig.host.find("Row 300").center, modifiers: .shift)
        rig.host.tap(at: try rig.host.find("Row 299").center, modifiers: .control)
        #expect(selection.value == Set(1...300).subtracting([299]))
    }

    @Test func linkRowIsSelectedByItsValue() throws {
        let (selection, count) = (Model<String?>(nil), Model(0))
        let host = host {
            List(selection: selection.binding) {
                Button("Open") { count.value += 1 }.trait(ListRowLinkKey.self, ListRowLink(value: "page"))
            }
        }
        try host.tap("Open")
        #expect(selection.value == "page")
        #expect(count.value == 1)
    }

    @Test func swipeDeletes() throws {
        let host = editable()
        try swipe(host, "b", from: 300, to: 220)
        #expect(try host.frame(of: "b").minX < 0)
        try host.tap("Delete")
        #expect(host.settle())
        try swipe(host, "a", from: 360, to: 40)
        try swipe(host, "d", from: 360, to: 40)
        #expect(names.value == ["c", "d"])
        #expect(host.texts == ["Edit", "c", "d"])
    }

    @Test func swipeActionsRunAndClose() throws {
        let log = Model<[String]>([])
        let host = host {
            List {
                Text("Mail").swipeActions(edge: .leading, allowsFullSwipe: false) {
                    Button("Pin") { log.value.append("pin") }
                    Button("Read") { log.value.append("read") }
                }
            }
        }
        try swipe(host, "Mail", from: 40, to: 370)
        #expect(try host.frame(of: "Read") == CGRect(x: 94, y: 35, width: 74, height: 44))
        try host.tap("Read")
        host.settle()
        #expect(log.value == ["read"])
        #expect(host.texts == ["Mail"])
    }

    @Test func aTintColoursADestructiveSwipeButton() throws {
        let host = host {
            List {
                Text("Mail").swipeActions(edge: .leading, allowsFullSwipe: false) {
                    Button("Bin", role: .destructive) {}.tint(Color(red: 0, green: 0, blue: 1))
                }
            }
        }
        try swipe(host, "Mail", from: 40, to: 370)
        let frame = try host.frame(of: "Bin")
        #expect(try host.snapshot()[frame.maxX - 4, frame.midY] == Snapshot.Pixel(red: 0, green: 0, blue: 255))
    }

    @Test func theSmallerSpacingOfTwoSectionsCounts() throws {
        let host = host {
            List {
                Section { Text("a") }.listSectionSpacing(50)
                Section { Text("b") }.listSectionSpacing(5)
                Section { Text("c") }
                Section { Text("d") }
            }
            .listSectionSpacing(20)
        }
        let tops = try ["a", "b", "c", "d"].map { try host.frame(of: $0).minY }
        #expect(zip(tops.dropFirst(), tops).map { $0 - $1 - 44 } == [5, 5, 20])
    }

    @Test func keysDeleteAndMoveTheSelection() throws {
        let host = editable(selection: Model<Set<String>>([]).binding)
        try host.tap("a")
        host.press(.downArrow, modifiers: .option)
        #expect(names.value == ["b", "a", "c", "d"])
        host.press("a", modifiers: .control)
        host.press(.deleteForward)
        #expect(names.value == ["d"])
    }

    @Test func editModeDeletesAndMoves() throws {
        let host = editable()
        try host.tap("Edit")
        host.settle()
        #expect(host.findAll("Remove").count == 3)
        let handle = try host.find("Reorder").center
        host.pull(from: handle, to: point(handle.x, handle.y + 90))
        host.settle()
        #expect(names.value == ["b", "c", "a", "d"])
        try host.tap("Remove")
        host.settle()
        try host.tap("Delete")
        try host.tap("Done")
        host.settle()
        #expect(host.texts == ["Edit", "c", "a", "d"])
    }

    @Test func holdingARowMovesItAndScrollsAtTheEdge() throws {
        let numbers = Model(Array(0..<40))
        let host = host { List(numbers.binding, id: \.self, editActions: .all) { Text("Row \($0.wrappedValue)") } }
        host.pointerDown(at: try host.find("Row 1").center)
        host.advance(by: 0.5)
        host.pointerMove(to: point(100, 399))
        host.advance(by: 3)
        host.pointerUp()
        #expect(host.settle())
        #expect(numbers.value.last == 1)
        try swipe(host, "Row 39", from: 360, to: 40)
        #expect(numbers.value.suffix(2) == [38, 1])
    }

    @Test func outlineOpens() throws {
        struct File: Identifiable {
            let id: String
            var children: [File]?
        }
        let files = [File(id: "src", children: [File(id: "main")]), File(id: "readme")]
        let host = host { List(files, children: \.children) { Text($0.id) } }
        #expect(host.texts == ["src", "readme"])
        try host.tap("src")
        host.settle()
        #expect(host.texts == ["src", "main", "readme"])
    }

    @Test func paintsCardsOnAGroupedBackground() throws {
        let picture = try host {
            List {
                Text("One")
                Text("Two").listRowBackground(Color(red: 1, green: 0, blue: 0))
            }
        }.snapshot()
        let grouped = Snapshot.Pixel(red: 242, green: 242, blue: 247)
        #expect(picture[5, 5].distance(to: grouped) <= 1)
        #expect(picture[300, 40] == Snapshot.Pixel(red: 255, green: 255, blue: 255))
        #expect(picture[300, 90] == Snapshot.Pixel(red: 255, green: 0, blue: 0))
        #expect(picture[20, 122].distance(to: grouped) <= 1)
    }

    @Test func scrollingToARowLeavesRoomForItsPinnedHeader() throws {
        let rig = Rig {
            List {
                Section {
                    ForEach(0..<100) { Row(number: $0) }
                } header: {
                    Row(number: -1, height: 17)
                }
            }
            .listStyle(.plain)
        }
        rig.scrollTo(50, anchor: .top)
        #expect(try rig.top(of: -1) == 6)
        #expect(try rig.top(of: 50) == 42)
    }

    @Test func anItemsTintColoursItsIconAndNotItsControls() throws {
        let (red, blue) = (Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1))
        let swatch = Rectangle().frame(width: 20, height: 20)
        let host = host {
            List {
                HStack {
                    Label(title: { Text("Row") }, icon: { swatch.accessibilityIdentifier("icon") })
                    swatch.foregroundStyle(.tint).accessibilityIdentifier("control")
                }
                .listItemTint(red)
            }
            .tint(blue)
        }
        let picture = try host.snapshot()
        #expect(try picture[host.find("icon").center] == Snapshot.Pixel(red: 255, green: 0, blue: 0))
        #expect(try picture[host.find("control").center] == Snapshot.Pixel(red: 0, green: 0, blue: 255))
    }

    @Test func aFormStyleHandsOnToTheOuterStyle() throws {
        struct Indented: FormStyle {
            func makeBody(configuration: Configuration) -> some View { Form(configuration).padding(.leading, 7) }
        }
        let form = Form { Row(number: 0) }
        #expect(try host { form.formStyle(Indented()).formStyle(.columns) }.frame(of: "0").minX == 7)
        #expect(try host { form.formStyle(.grouped).formStyle(.columns) }.frame(of: "0").minX == 40)
    }

    @Test func aButtonInAFooterKeepsItsOwnInk() throws {
        let host = TestHost(
            Form {
                Section {
                    Text("Row")
                } footer: {
                    Button(action: {}) { Rectangle().frame(width: 40, height: 20) }
                        .buttonStyle(.borderedProminent).accessibilityLabel("Send")
                }
            })
        let place = try host.find("Send").center
        #expect(try host.snapshot()[place.x, place.y] == Snapshot.Pixel(red: 255, green: 255, blue: 255))
    }
}
