import QtQuick
import QtQuick.Effects

// It needs Qt 6.9, whose shadows are the quickest that Qt has.
TimedFrames {
    id: window

    readonly property int step: frame % 60
    readonly property real pushed: step < 40 ? 0 : 1 - Math.abs(step - 50) / 10

    width: 393
    height: 852
    lastFrame: 200

    component Photo: Image {
        required property int number

        fillMode: Image.PreserveAspectCrop
        source: "photo" + number % 8 + ".jpg"
    }

    Rectangle {
        id: feed

        x: -Math.round(window.pushed * 120)
        width: 393
        height: 852
        visible: window.pushed < 1
        color: "#f2f2f7"

        Rectangle {
            id: corners

            width: 361
            height: 260
            radius: 16
            visible: false
            layer.enabled: true
        }
        ListView {
            anchors.fill: parent
            contentY: (Math.floor(window.frame / 60) * 40 + Math.min(window.step, 40)) * 7
            model: 1000
            reuseItems: true
            delegate: Item {
                id: card

                required property int index

                width: 393
                height: 280

                RectangularShadow { anchors.fill: face; offset.y: 4; radius: 16; blur: 24; color: "#33000000" }
                Rectangle {
                    id: face

                    x: 16
                    y: 10
                    width: 361
                    height: 260
                    layer.enabled: true
                    layer.effect: MultiEffect { maskEnabled: true; maskSource: corners }

                    Photo { width: 361; height: 180; number: card.index }
                    Text { x: 16; y: 196; font { pixelSize: 17; weight: 600 } text: "Photo " + card.index }
                    Text { x: 16; y: 224; font.pixelSize: 15; color: "gray"; text: "Taken on day " + card.index * 7 }
                }
            }
        }
    }
    MultiEffect {
        x: feed.x
        width: 393
        height: 100
        visible: feed.visible
        autoPaddingEnabled: false
        blurEnabled: true
        blurMax: 64
        blur: 1
        saturation: 0.8
        source: ShaderEffectSource { width: 393; height: 100; sourceItem: feed; sourceRect: Qt.rect(0, 0, 393, 100) }

        Rectangle { anchors.fill: parent; color: "#ccf4f4f6" }
        Text { anchors.horizontalCenter: parent.horizontalCenter; y: 66; font { pixelSize: 17; weight: 600 } text: "Photos" }
    }
    Rectangle {
        x: Math.round(393 * (1 - window.pushed))
        width: 393
        height: 852
        visible: window.pushed > 0

        Photo { width: 393; height: 400; number: 0 }
        Repeater {
            model: 12

            Text {
                required property int index

                x: 16
                y: 420 + index * 30
                font.pixelSize: 17
                text: "Line " + index + " of what is known about this photo"
            }
        }
    }
}
