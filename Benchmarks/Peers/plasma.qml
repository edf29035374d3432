import QtQuick

TimedFrames {
    id: window

    ShaderEffect {
        property real time: window.frame / 60

        anchors.fill: parent
        fragmentShader: "plasma.qsb"
    }
}
