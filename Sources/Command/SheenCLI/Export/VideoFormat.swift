import SheenImages

/// The kinds of video, by file extension, and what ffmpeg is told for each.
enum VideoFormat: String {
    case mp4, webm, gif

    /// The size of the video. Players decode H.264 only with even sides.
    func encodedSize(for size: PixelSize) -> PixelSize {
        self == .mp4 ? PixelSize(width: size.width + size.width % 2, height: size.height + size.height % 2) : size
    }

    /// The arguments between the input and the output.
    func encodingArguments(size: PixelSize) -> [String] {
        let encoded = encodedSize(for: size)
        // Untagged video is taken for BT.601 or BT.709 by its size, and so changes colour between players.
        // Newer versions of ffmpeg take the tags from the frames, and older ones from the options.
        let frameTags = "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv"
        let tagged = [
            "-vf",
            "scale=\(encoded.width):\(encoded.height):out_color_matrix=bt709:out_range=tv,format=yuv420p,\(frameTags)",
            "-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv",
        ]
        switch self {
        case .mp4:
            return tagged + ["-c:v", "libx264", "-preset", "fast", "-crf", "17", "-movflags", "+faststart"]
        case .webm:
            return tagged + ["-c:v", "libvpx-vp9", "-crf", "24", "-b:v", "0", "-cpu-used", "4", "-row-mt", "1"]
        case .gif:
            // A palette for each frame: one for the whole would keep every frame in memory.
            let palette = "palettegen=stats_mode=single:reserve_transparent=0"
            return [
                "-vf", "split[a][b];[a]\(palette)[p];[b][p]paletteuse=new=1:dither=bayer:bayer_scale=4", "-loop", "0",
            ]
        }
    }
}
