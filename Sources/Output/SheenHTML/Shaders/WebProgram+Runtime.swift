extension WebProgram {
    /// The page's script: a function of the list of programs. One WebGL context serves every canvas, because
    /// browsers allow only a few.
    static let runtime: String = """
        async programs => {
          const gl = document.createElement('canvas').getContext('webgl2', {antialias: false});
          if (!gl) return;
          const still = matchMedia('(prefers-reduced-motion: reduce)'), shown = new Set(), views = new Map();
          const load = async url => { const image = new Image(); image.src = url; await image.decode(); return image; };

          const layerOf = canvas => [...canvas.parentElement.children].find(child => child.localName !== 'canvas' && child.offsetParent);

          const snapshot = async (view, width, height) => {
            const layer = layerOf(view.canvas), [mx, my] = view.spec.margin, ratio = devicePixelRatio;
            const picture = Object.assign(document.createElement('canvas'), {width, height});
            if (!layer) return picture;
            const copy = layer.cloneNode(true), holder = document.createElement('main');
            copy.style.opacity = '';
            holder.style = `display:grid;grid-template:100%/100%;font:17px Inter,sans-serif;left:${mx}px;top:${my}px;`
              + `width:${view.width}px;height:${view.height}px`;
            holder.append(document.querySelector('style').cloneNode(true), copy);
            const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width / ratio} ${height / ratio}">`
              + `<foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(holder)}</foreignObject></svg>`;
            picture.getContext('2d').drawImage(await load('data:image/svg+xml,' + encodeURIComponent(svg)), 0, 0);
            return picture;
          };

          const link = (canvas, spec) => {
            const program = gl.createProgram(), view = {canvas, spec, program, blocks: [], textures: []};
            spec.stages.forEach((stage, index) => {
              const shader = gl.createShader(index ? gl.FRAGMENT_SHADER : gl.VERTEX_SHADER);
              gl.shaderSource(shader, stage.glsl);
              gl.compileShader(shader);
              if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw Error(gl.getShaderInfoLog(shader));
              gl.attachShader(program, shader);
            });
            gl.linkProgram(program);
            if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw Error(gl.getProgramInfoLog(program));
            gl.useProgram(program);
            spec.stages.forEach((stage, isFragment) => {
              for (const [name, value] of stage.values) gl.uniform1ui(gl.getUniformLocation(program, name), value);
              for (const block of stage.blocks) {
                const index = gl.getUniformBlockIndex(program, block.name);
                if (index === gl.INVALID_INDEX) continue;
                gl.uniformBlockBinding(program, index, view.blocks.length);
                const bytes = Uint8Array.from(atob(block.data), letter => letter.charCodeAt(0));
                view.blocks.push({...block, isFragment, bytes, buffer: gl.createBuffer()});
              }
              for (const texture of stage.textures) {
                gl.uniform1i(gl.getUniformLocation(program, texture.name), view.textures.length);
                view.textures.push({...texture, texture: gl.createTexture()});
              }
            });
            view.moves = view.blocks.some(block => block.slopes.some(slope => slope[2]));
            return view;
          };

          const resize = async view => {
            const {canvas, spec} = view, parent = canvas.parentElement, fixed = canvas.hasAttribute('data-fixed');
            [view.width, view.height] = fixed ? spec.size : [parent.offsetWidth, parent.offsetHeight];
            const pixels = (length, margin) => Math.min(4096, Math.round((length + 2 * margin) * (fixed ? 1 : devicePixelRatio)));
            const width = pixels(view.width, spec.margin[0]), height = pixels(view.height, spec.margin[1]);
            if (!width || !height || !canvas.offsetParent) return;
            for (const texture of view.textures) {
              const source = texture.url ? await load(texture.url) : await snapshot(view, width, height);
              gl.bindTexture(gl.TEXTURE_2D, texture.texture);
              gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, spec.premultiplied);
              gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, source);
              for (const name of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER]) gl.texParameteri(gl.TEXTURE_2D, name, gl[texture.filter]);
              [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T].forEach((name, axis) => gl.texParameteri(gl.TEXTURE_2D, name, gl[texture.wraps[axis]]));
            }
            Object.assign(canvas, {width, height});
            view.ready = true;
            draw(view);
          };

          let time = 0, last = null, request = 0;
          const draw = view => {
            if (!view.ready) return;
            const {canvas, spec, width, height} = view, [mx, my] = spec.margin;
            if (gl.canvas.width !== canvas.width || gl.canvas.height !== canvas.height) {
              Object.assign(gl.canvas, {width: canvas.width, height: canvas.height});
            }
            gl.viewport(0, 0, canvas.width, canvas.height);
            gl.useProgram(view.program);
            view.blocks.forEach((block, binding) => {
              const floats = new Float32Array(block.bytes.buffer), data = new DataView(block.bytes.buffer);
              for (const [at, base, t, w, h] of block.slopes) floats[at] = base + t * time + w * (width - spec.size[0]) + h * (height - spec.size[1]);
              const across = width + 2 * mx, down = height + 2 * my;
              if (block.frame) floats.set([1 / across, 1 / down, mx / across, my / down, spec.opacity]);
              for (const input of block.isFragment ? document.querySelectorAll(`input[data-buffer="${block.index}"]`) : []) {
                const value = input.type === 'checkbox' ? +input.checked : +input.value, {offset, scalar} = input.dataset;
                if (scalar !== 'Float16') data['set' + scalar](+offset, value, true);
                else {
                  const exponent = Math.max(-14, Math.floor(Math.log2(Math.abs(value))));
                  data.setUint16(+offset, (value < 0) << 15 | (exponent + 14 << 10) + Math.round(Math.abs(value) * 2 ** (10 - exponent)), true);
                }
              }
              gl.bindBufferBase(gl.UNIFORM_BUFFER, binding, block.buffer);
              gl.bufferData(gl.UNIFORM_BUFFER, block.bytes, gl.DYNAMIC_DRAW);
            });
            view.textures.forEach(({texture}, unit) => { gl.activeTexture(gl.TEXTURE0 + unit); gl.bindTexture(gl.TEXTURE_2D, texture); });
            gl.clear(gl.COLOR_BUFFER_BIT);
            (spec.premultiplied ? gl.disable : gl.enable).call(gl, gl.BLEND);
            gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ZERO, gl.ONE, gl.ZERO);
            gl.drawArrays(gl.TRIANGLE_STRIP, 0, 4);
            // The shaders put the top row first, as Metal does.
            const context = canvas.getContext('2d');
            context.setTransform(1, 0, 0, -1, 0, canvas.height);
            context.clearRect(0, 0, canvas.width, canvas.height);
            context.drawImage(gl.canvas, 0, 0);
            layerOf(canvas)?.style.setProperty('opacity', 0);
            canvas.dataset.frames = +(canvas.dataset.frames ?? 0) + 1;
          };

          const frame = now => {
            const moving = still.matches ? [] : [...shown].filter(view => view.moves);
            time += moving.length && last !== null ? (now - last) / 1000 : 0;
            moving.forEach(draw);
            [last, request] = moving.length ? [now, requestAnimationFrame(frame)] : [null, 0];
          };
          const wake = () => { request ||= requestAnimationFrame(frame); };
          const visibility = new IntersectionObserver(entries => {
            for (const entry of entries) shown[entry.isIntersecting ? 'add' : 'delete'](views.get(entry.target));
            wake();
          });
          for (const canvas of document.querySelectorAll('canvas[data-shader]')) {
            const spec = programs[canvas.dataset.shader];
            if (!spec) continue;
            try { views.set(canvas, link(canvas, spec)); } catch (error) { console.error(error); continue; }
            visibility.observe(canvas);
            new ResizeObserver(() => resize(views.get(canvas))).observe(canvas);
            await resize(views.get(canvas));
          }
          still.addEventListener('change', wake);
          matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => views.forEach(resize));
          addEventListener('input', () => views.forEach(draw));
          dispatchEvent(new Event('shadersready'));
        }
        """
}
