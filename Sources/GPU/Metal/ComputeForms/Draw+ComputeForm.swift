import MetalCompiler

extension Draw {
    /// Whether all that the CPU can see lets a ``ComputeForm`` give the same pixels. The planner checks the rest.
    func suitsComputeForm(in target: RenderTarget, leastArea: Int) -> Bool {
        guard case .known(let call) = call, call.isOneOrTwoTriangles, program.stages.count == 2,
            target.kernelSurface != nil,
            raster.cullMode == .none, !raster.depthBias.hasEffect, raster.viewport.correction == nil,
            raster.viewport.given.znear == 0, raster.viewport.given.zfar == 1,
            call.count == 3 || !program.readsCopiedAttachments,
            raster.window.width * raster.window.height >= leastArea
        else { return false }
        return !program.stages[1].shader.textures.contains(where: needsDerivatives)
    }

    /// A sampler takes its level, and its choice of filter, from the coordinate's derivatives.
    private func needsDerivatives(_ used: TranslatedShader.SampledTexture) -> Bool {
        guard case .texture(let index) = used.source, let sampler = fragmentArguments.description(of: used.sampler)
        else { return false }
        let hasLevels = sampler.mipFilter != nil && fragmentArguments.textures[index]?.mipmapLevelCount != 1
        return hasLevels || sampler.minFilter != sampler.magFilter || sampler.maxAnisotropy > 1
    }
}

extension RenderPipeline {
    /// Whether a kernel can stand in for the fixed functions. The target takes the image units.
    var suitsComputeForm: Bool {
        let signatures = [vertex.signature, fragment?.signature].compactMap { $0 }
        return blending.count == 1 && blending[0].suitsComputeForm && attributes.isEmpty && isRasterizationEnabled
            && !isAlphaToCoverageEnabled
            && signatures.allSatisfy { $0.writtenTextures.isEmpty && $0.argumentBuffers.isEmpty }
    }
}

extension RenderTarget {
    /// The only attachment, if a kernel can write it as the rasteriser would.
    var kernelSurface: Surface? {
        guard attachments.count == 1, let surface = color(0), surface.texture.textureType == .type2D else { return nil }
        let layout = surface.texture.shape.layout
        let isWritable = layout.imageFormat.map(Capabilities.isCore(imageFormat:)) == true
        return isWritable && (layout.kind == .normalized || layout.kind == .float) ? surface : nil
    }
}

extension DrawCall {
    fileprivate var isOneOrTwoTriangles: Bool {
        let isPair = (primitive, count) == (.triangle, 6) || (primitive, count) == (.triangleStrip, 4)
        let isSingle = count == 3 && (primitive == .triangle || primitive == .triangleStrip)
        return (isSingle || isPair) && indices == nil && instanceCount == 1
    }
}
