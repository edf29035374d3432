import MirrorUI
import Testing

private final class Game {
    static let shared: Game = Game()

    @MirrorUI var lives = 4
    @MirrorUI(range: 0...20) var damage = 25.3
    @MirrorUI(name: "Hello") var greeting = "Welcome"
    var heard: [Int] = []

    init() {
        $lives.min = 0
        $lives.max = 99
        $lives.didSet = { [unowned self] newValue in heard.append(newValue) }
    }
}

@Test func everyWriteIsClampedBeforeItIsReported() {
    let game = Game()
    game.lives = 1000
    game.lives -= 200
    #expect(game.heard == [99, 0])
    #expect(Game.shared.damage == 20)
    game.damage = .nan
    #expect(game.damage == 0)
    #expect(game.$greeting.name == "Hello")
}

@Test func boundsThatCrossDoNotTrap() {
    let game = Game()
    game.$lives.min = 200
    #expect(game.lives == 99 && game.$lives.range == nil)
    game.$lives.range = 1...2
    #expect(game.lives == 2)
}

@Test(arguments: [
    ("myProperty", "My Property"), ("my_property", "My Property"), ("my_property24", "My Property 24"),
    ("baseURL", "Base URL"), ("parseHTMLText", "Parse HTML Text"), ("userIDs", "User IDs"), ("is3DView", "Is 3D View"),
    ("größeÄndern", "Größe Ändern"), ("lights[0].color", "Lights 0 Color"), ("_", "_"),
])
func namesBecomeLabels(name: String, title: String) {
    #expect(name.asTitle == title)
}
