import Foundation
import SheenImages
import Testing

@testable import SheenCLI

struct ExportTests {
    private let files: [String: String] = [
        "clock.metal": """
        [[stitchable]] half4 clock(float2 p, float time, float progress) { return half4(time, progress, 0.2, 1); }
        """,
        "out.mp4": "old",
    ]

    @Test(arguments: [("a.mp4", "h264"), ("-a: $b.webm", "vp9"), ("a.gif", "gif")])
    func writesVideo(name: String, codec: String) throws {
        let workspace = try Workspace(files)
        let render =
            [Workspace.sheen]
            + "render clock.metal --size 32x16 --duration 0.5 --fps 10 -o".components(separatedBy: " ")
        #expect(try workspace.run(render + [name]).errors == "")
        let probe = "ffprobe -v error -count_frames -of csv -show_entries stream=codec_name,width,height,nb_read_frames"
        let path = workspace.path(name)
        #expect(try workspace.run(probe.components(separatedBy: " ") + [path]).output == "stream,\(codec),32,16,5\n")
        _ = try workspace.run(["ffmpeg", "-i", path, "-update", "1", "last.png"])
        let error = SIMD4<Int>(truncatingIfNeeded: try workspace.picture("last.png")[8, 8]) &- SIMD4(102, 255, 51, 255)
        #expect(error.max() <= 5 && error.min() >= -5)
    }

    @Test func numbersFrames() throws {
        let workspace = try Workspace(files)
        try workspace.sheen("render clock.metal --size 1x1 --time 0.2 --duration 0.6 --fps 5 -o f%02d.png")
        #expect(try workspace.files() == ["clock.metal", "f00.png", "f01.png", "f02.png", "out.mp4"])
        #expect(try workspace.picture("f00.png").bytes == [51, 0, 51, 255])
        #expect(try workspace.picture("f02.png").bytes == [153, 255, 51, 255])
        let plain = try Output(path: "100%d/a.png", wantsAnimation: true)
        #expect(plain == .frames(FramePattern(prefix: "100%d/a-", digits: 4, suffix: ".png")))
    }

    @Test func aConveyorRunsJobsTogetherAndKeepsTheirOrder() throws {
        var conveyor = Conveyor<String>(width: 2)
        let second = DispatchSemaphore(value: 0)
        let early = [
            try conveyor.add { second.wait(timeout: .now() + 60) == .success ? "first" : "alone" },
            try conveyor.add {
                second.signal()
                return "second"
            },
            try conveyor.add { throw CancellationError() },
        ]
        #expect(try early + [conveyor.next()] == [nil, nil, "first", "second"])
        #expect(throws: CancellationError.self) { try conveyor.next() }
    }

    @Test(arguments: [
        "[[stitchable]] half4 f(float2 p, half4 color, float progress) { return color * (1 - progress); }",
        "[[stitchable]] half4 f(float2 p, half4 color, float progress) { return color * progress; }",
        """
        fragment float4 f(texture2d<float> toTexture, texture2d<float> fromTexture, constant float &progress) {
            return mix(fromTexture.read(uint2(0)), toTexture.read(uint2(0)), progress);
        }
        """,
    ])
    func leadsFromOnePictureToTheOther(shader: String) throws {
        let workspace = try Workspace(["a.metal": shader])
        try Bitmap(width: 2, height: 2, fill: SIMD4(255, 0, 0, 255)).writePNG(to: workspace.path("red.png"))
        try Bitmap(width: 9, height: 3, fill: SIMD4(0, 0, 255, 255)).writePNG(to: workspace.path("blue.png"))
        try workspace.sheen("render a.metal --from red.png --to blue.png --duration 1 --fps 6 -o %d.png")
        #expect(try workspace.picture("0.png")[1, 1] == SIMD4(255, 0, 0, 255))
        #expect(try workspace.picture("1.png")[1, 1] == SIMD4(204, 0, 51, 255))
        #expect(try workspace.picture("5.png")[1, 1] == SIMD4(0, 0, 255, 255))
    }

    @Test func keepsThePicturesOfAnOpenGLTransitionUpright() throws {
        let shader = """
            struct In { float2 uv; };
            fragment float4 f(In in [[stage_in]], texture2d<float> a, texture2d<float> b, constant float &progress, sampler s) {
                float2 uv = float2(in.uv.x, 1 - in.uv.y);
                return mix(a.sample(s, uv), b.sample(s, uv), progress);
            }
            """
        let workspace = try Workspace(["a.metal": shader])
        let picture = Bitmap(width: 1, height: 2, alpha: .straight, bytes: [9, 0, 0, 255, 0, 99, 0, 255])
        try picture.writePNG(to: workspace.path("in.png"))
        try workspace.sheen("render a.metal --from in.png --to in.png -o out.png")
        #expect(try workspace.picture("out.png") == picture)
    }

    @Test func survivesAMissingFFmpeg() throws {
        let workspace = try Workspace(files)
        workspace.environment["PATH"] = workspace.path("nothing")
        try expectFailure(workspace.sheen("render clock.metal -o out.mp4"), "apt install ffmpeg", in: workspace)
    }

    @Test func survivesAnFFmpegThatQuits() throws {
        let tools = try Workspace(["ffmpeg": "#!/bin/sh\necho 'Unknown encoder' >&2; exit 1"])
        chmod(tools.path("ffmpeg"), 0o755)
        let workspace = try Workspace(files)
        workspace.environment["PATH"] = tools.path("")
        try expectFailure(workspace.sheen("render clock.metal -o out.mp4"), "'out.mp4': Unknown encoder", in: workspace)
    }

    /// A limit on the size of files stands in for the disk.
    @Test(arguments: ["out.mp4", "%d.png"])
    func survivesAFullDisk(output: String) throws {
        let workspace = try Workspace(files)
        let render = [Workspace.sheen, "render", "clock.metal", "--duration", "0.2", "-o", output]
        try expectFailure(workspace.run(["prlimit", "--fsize=600"] + render), "too large", in: workspace)
    }

    @Test(arguments: ["out.mp4", "%d.png"])
    func survivesControlC(output: String) throws {
        let workspace = try Workspace(files)
        let render = [Workspace.sheen, "render", "clock.metal", "--size", "64x64", "--duration", "600", "-o", output]
        let run = try workspace.run(render) { process in
            let deadline = Date() + 60
            while try workspace.files().count == files.count, Date() < deadline { usleep(10_000) }
            kill(process, SIGINT)
        }
        try expectFailure(run, "interrupted", status: 130, in: workspace)
    }

    @Test func aRenderUnderNohupOutlivesItsTerminal() throws {
        let workspace = try Workspace(["a.metal": "fragment half4 white() { return half4(1); }"])
        let render = "render a.metal --size 8x8 --fps 100 --duration 10 -o %d.png".split(separator: " ").map(
            String.init)
        let run = try workspace.run(["nohup", Workspace.sheen] + render) { process in
            let deadline = Date() + 60
            while try workspace.files().count == 1, Date() < deadline { usleep(1000) }
            kill(process, SIGHUP)
        }
        #expect(run.status == 0, "\(run)")
        #expect(try workspace.files().count == 1001)
    }

    private func expectFailure(_ run: Workspace.Run, _ message: String, status: Int32 = 1, in workspace: Workspace)
        throws
    {
        #expect(run.status == status && run.errors.contains(message), "\(run)")
        #expect(try workspace.files() == ["clock.metal", "out.mp4"])
        #expect(try workspace.text("out.mp4") == "old")
    }
}
