import Combine
import SheenTesting
import SwiftUI
import Testing

// The names that public projects use most, in their old and new spellings, with no import but SwiftUI's.

private final class Feed: ObservableObject {
    @Published var latest: Int = 0
    let input: PassthroughSubject<Int, Never> = PassthroughSubject()
    private var subscription: AnyCancellable?

    init() {
        let values: AnyPublisher<Int, Never> = input.eraseToAnyPublisher()
        subscription = values.sink { [weak self] in self?.latest = $0 }
    }
}

@Observable private final class Dial {
    var level: Double = 0.5
}

private struct Width: PreferenceKey {
    static let defaultValue: CGFloat = 0

    static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value += nextValue() }
}

private struct Slant: AnimatableModifier {
    var animatableData: AnimatablePair<CGFloat, CGFloat> = .zero

    func body(content: Content) -> some View {
        content.transformEffect(CGAffineTransform(rotationAngle: animatableData.first))
    }
}

private struct Scribble: Shape {
    func path(in rect: CGRect) -> Path {
        var path = Path()
        path.move(to: CGPoint.zero)
        path.addLine(to: rect.origin)
        path.addArc(center: .zero, radius: 4, startAngle: Angle.zero, endAngle: .degrees(90), clockwise: false)
        path.addCurve(to: .zero, control1: .zero, control2: .zero)
        path.addRect(rect)
        path.addPath(Circle().inset(by: 1).path(in: rect))
        return path.strokedPath(StrokeStyle(lineWidth: 1))
    }
}

extension VisualEffect {
    fileprivate func switchedOff(_ function: ShaderFunction) -> some VisualEffect {
        colorEffect(function(), isEnabled: false)
    }
}

private struct Looks: View {
    @Environment(\.colorScheme) private var scheme: ColorScheme
    @Namespace private var space: Namespace.ID

    var body: some View {
        ZStack(alignment: Alignment.top) {
            Scribble().trim(from: 0, to: 0.5).stroke(
                LinearGradient(gradient: Gradient(colors: [.red]), startPoint: UnitPoint.top, endPoint: .bottom))
            Capsule().strokeBorder(AngularGradient(colors: [.red], center: .center)).modifier(Slant())
            Rectangle().fill(RadialGradient(colors: [.red], center: .center, startRadius: 0, endRadius: 9))
                .blur(radius: 1).brightness(0.1).saturation(2).blendMode(.multiply).shadow(radius: 1).drawingGroup()
            Image(systemName: "star").resizable().scaledToFit().scaledToFill().aspectRatio(1, contentMode: .fit)
                .imageScale(.large)
                .symbolEffect(.pulse).clipped().mask(RoundedRectangle(cornerRadius: 2)).matchedGeometryEffect(
                    id: 1, in: space)
            Color(UIColor.red).cornerRadius(2).clipShape(.rect).border(.red).opacity(0.5).zIndex(1).position(x: 1, y: 1)
                .offset(CGSize.zero).scaleEffect(2).rotationEffect(.zero).rotation3DEffect(.zero, axis: (0, 1, 0))
                .visualEffect { (effect, _: GeometryProxy) in effect.switchedOff(ShaderLibrary.tone) }
                .edgesIgnoringSafeArea(.all).ignoresSafeArea()
            Canvas { (context: inout GraphicsContext, _) in
                context.addFilter(.blur(radius: 1))
                context.clip(to: Path(UIScreen.main.bounds))
            }
            Text("Looks").font(Font.system(.body).weight(.thin)).bold().fontWeight(.heavy).fontDesign(.serif).tracking(
                1
            )
            .foregroundColor(.red).foregroundStyle(.linearGradient(colors: [.red], startPoint: .top, endPoint: .bottom))
            .multilineTextAlignment(.center).lineLimit(1).textCase(nil).fixedSize().padding(EdgeInsets()).scenePadding()
            .background(.red).overlay(EmptyView()).preferredColorScheme(scheme)
            .transition(
                AnyTransition.asymmetric(insertion: .scale.combined(with: .opacity), removal: .move(edge: .top)))
        }
    }
}

private struct Controls: View {
    @EnvironmentObject private var feed: Feed
    @Bindable var dial: Dial
    @FocusState private var isFocused: Bool
    @Binding var isOn: Bool

    var body: some View {
        List {
            Section("Latest \(feed.latest)") {
                Button("Send") { withAnimation { feed.input.send(7) } }.buttonStyle(.plain).tint(.red).disabled(false)
                NavigationLink("Link", value: 1)
                Toggle("On", isOn: $isOn)
                Slider(value: $dial.level)
                Stepper("Level", value: $dial.level)
                TextField("Name", text: Binding.constant("")).focused($isFocused)
                Picker("Kind", selection: .constant(1)) { Text("One").tag(1) }.pickerStyle(.segmented)
                GroupBox { ColorPicker("Ink", selection: .constant(.red)) }
                ProgressView()
            }
        }
        .navigationTitle("Controls").navigationBarTitle("Controls").navigationBarTitleDisplayMode(.inline)
        .navigationDestination(for: Int.self) { Text("\($0)") }.toolbar { Spacer() }
        .sheet(isPresented: $isOn) { Divider() }.alert("Alert", isPresented: $isOn) {}
    }
}

private struct Everything: View {
    @StateObject private var feed: Feed = Feed()
    @State private var isOn: Bool = false

    var body: some View {
        TabView {
            NavigationStack { Controls(dial: Dial(), isOn: $isOn) }.tabItem { Text("First") }
            NavigationView { Looks() }.tabItem { Text("Second") }
            NavigationSplitView(sidebar: { grid }, detail: { TimelineView(.animation) { _ in AnyView(Spacer()) } })
        }
        .environmentObject(feed).environment(\.lineSpacing, 1)
        .onReceive(Timer.publish(every: 99, on: .main, in: .common).autoconnect()) { _ in }
        .onAppear {}.onDisappear {}.onChange(of: isOn) {}.onHover { _ in }.onPreferenceChange(Width.self) { _ in }
    }

    @ViewBuilder private var grid: some View {
        ScrollView {
            LazyVGrid(columns: [GridItem(.flexible())]) {
                ForEach(0..<2) { index in
                    GeometryReader { Color.red.preference(key: Width.self, value: $0.frame(in: .named("grid")).width) }
                        .id(index).containerRelativeFrame(.vertical).contentShape(Circle()).allowsHitTesting(true)
                        .gesture(DragGesture().onChanged { _ in }.onEnded { _ in }).simultaneousGesture(TapGesture())
                        .onTapGesture {}.tapAction {}
                }
            }
            .scrollTargetLayout()
        }
        .scrollTargetBehavior(.paging).coordinateSpace(name: "grid")
        .animation(.interactiveSpring().speed(2).delay(1).repeatCount(2), value: isOn)
        .animation(.interpolatingSpring(stiffness: 1, damping: 1).repeatForever(), value: isOn)
        .animation(isOn ? .timingCurve(0, 0, 1, 1) : Animation.linear)
    }
}

@MainActor @Test func theCommonSpellingsWorkTogether() throws {
    let host = TestHost(Everything().previewLayout(.sizeThatFits), size: CGSize(width: 400, height: 600))
    try host.tap("Send")
    #expect(host.contains("LATEST 7"))
    try host.tap("Second")
    #expect(host.contains("Looks"))
}
