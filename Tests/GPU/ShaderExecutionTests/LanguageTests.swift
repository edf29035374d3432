import Testing

struct LanguageTests {
    @Test(arguments: probes) func runsAsCPlusPlus(_ probe: Probe) throws { try probe.run() }

    static let probes: [Probe] = [
        Probe(
            "macros",
            declaring: """
                #define JOIN(a, b) a ## b
                #define EXPANDED(a, b) JOIN(a, b)
                #define SUM(first, ...) (first __VA_OPT__(+ total(__VA_ARGS__)))
                #define CALL(f, ...) f(1, ## __VA_ARGS__)
                #define WIDTH 2
                #define grow (grow + 1)
                #if defined(__METAL_VERSION__) && __METAL_VERSION__ >= 300 && !defined MISSING && (1 << 33) > 0
                constant int branch = 1;
                #elif 1 / 0
                #else
                don't
                #endif
                int total(int a, int b = 0) { return a + b; }
                """,
            """
            EXPANDED(float, WIDTH) JOIN(na, me) = float2(SUM(1), SUM(1, 2, 3));
            CHECK(name, 1, 6);
            CHECK(int3(CALL(total), CALL(total, 4), branch), 1, 5, 1);
            #undef grow
            int grow = 4;
            #define grow (grow + 1)
            CHECK(grow, 5);
            """),
        Probe(
            "a header shared with Swift",
            declaring: """
                #define NS_ENUM(_type, _name) enum _name : _type _name; enum _name : _type
                typedef metal::int32_t EnumBackingType;
                #include <simd/simd.h>
                typedef NS_ENUM(EnumBackingType, Slot) { SlotFirst = 3, SlotSecond };
                typedef struct { matrix_float4x4 transform; vector_float3 tint; simd::float2 size; simd_uint2 grid; } Shared;
                """,
            """
            Slot slot = SlotSecond;
            CHECK(int2(slot, sizeof(Shared)), 4, 96);
            """),
        Probe(
            "overloads and default arguments",
            declaring: """
                int pick(int) { return 1; }
                int pick(float) { return 2; }
                int pick(half) { return 3; }
                int pick(float3) { return 4; }
                int pick(thread float2 &) { return 5; }
                int pick(const thread float2 &) { return 6; }
                float later(float x, float by = 10);
                float early() { return later(2); }
                float later(float x, float by) { return x * by; }
                """,
            """
            float2 changing; const float2 fixed = 0;
            CHECK(int4(pick(short(1)), pick(1.0), pick(1.0h), pick(packed_float3(1))), 1, 2, 3, 4);
            CHECK(int3(pick(changing), pick(fixed), early()), 5, 6, 20);
            """),
        Probe(
            "function templates",
            declaring: """
                template <typename T, typename = typename enable_if<is_floating_point<T>::value>::type> T kind(T) { return 1; }
                template <typename T, enable_if_t<is_integral_v<T>, bool> = true> T kind(T) { return 2; }
                template <int N> float last(const thread float (&list)[N]) { return list[N - 1]; }
                template <typename T> T twice(T x) { return x + x; }
                template <> int twice<int>(int x) { return -1; }
                template <int N> int factorial() { if constexpr (N <= 1) return 1; else return N * factorial<N - 1>(); }
                template <typename A, typename B> auto add(A a, B b) -> decltype(a + b) { return a + b; }
                template <typename T> constexpr constant T third = T(1) / 3;
                """,
            """
            float list[] = {1, 2, 7};
            CHECK(float4(kind(0.5), kind(5u), last(list), factorial<5>()), 1, 2, 7, 120);
            CHECK(float4(twice(1.5), twice(4), twice<float>(4), add(1, 0.5)), 3, -1, 8, 1.5);
            CHECK(float2(third<float>, third<int>), 0.3333, 0);
            """),
        Probe(
            "struct templates",
            declaring: """
                template <typename T, int N = 4> struct Stack {
                    T items[N];
                    int count = 0;
                    void push(T item) { items[count++] = item; }
                    T pop();
                    template <typename U> U top() const { return U(items[count - 1]); }
                };
                template <typename T, int N> T Stack<T, N>::pop() { return items[--count]; }
                template <int N> struct Fibonacci { enum { value = Fibonacci<N - 1>::value + Fibonacci<N - 2>::value }; };
                template <> struct Fibonacci<1> { static constexpr constant int value = 1; };
                template <> struct Fibonacci<0> { static constexpr constant int value = 0; };
                template <typename T> using Pair = array<T, 2>;
                """,
            """
            Stack<float2> stack; stack.push(float2(1.5, 2)); stack.push({3, 4});
            CHECK(stack.pop(), 3, 4);
            CHECK(stack.top<int2>(), 1, 2);
            Stack<Pair<int>> nested; nested.push({5, 6});
            CHECK(int2(nested.pop()[1], Fibonacci<20>::value), 6, 6765);
            """),
        Probe(
            "namespaces, enums and aliases",
            declaring: """
                namespace outer { constant int a = 1; namespace inner { int get() { return a + 1; } struct Tag {}; int find(Tag) { return 7; } } }
                namespace outer::inner { int more() { return get() * 2; } }
                namespace shorter = outer::inner;
                namespace { constant int a = 10; }
                enum class Mode : uchar { off, low = 5, high };
                enum Flags { first = 1 << 0, second = 1 << 1 };
                using Real = half; typedef float Triple[3];
                """,
            """
            using outer::inner::more;
            CHECK(int4(shorter::get(), more(), ::a, find(shorter::Tag{})), 2, 4, 10, 7);
            Mode mode = static_cast<Mode>(V(6)); Triple triple = {1, 2}; auto copy = Real(triple[1]);
            CHECK(int4(mode == Mode::high, first | second, sizeof(Mode), copy), 1, 3, 1, 2);
            """),
        Probe(
            "constexpr",
            declaring: """
                constexpr int triangle(int n) { int sum = 0; for (int i = 1; i <= n; ++i) sum += i; return sum; }
                constant int2 size = int2(2, 3) * 2;
                constant float table[triangle(2)] = {1, 2, 4};
                constant float3 light = normalize(float3(3, 0, 4)) * table[2];
                constant float2x2 negated = -float2x2(float2(1, 2), float2(3, 4));
                constant float corner = negated[1][0];
                static_assert(triangle(4) == 10 && size.y == 6, "sums");
                """,
            """
            float cells[size.x + triangle(3)];
            CHECK(float3(sizeof(cells) / 4, table[V(2)], light.z), 10, 4, 3.2);
            CHECK(corner, -3);
            """),
        Probe(
            "structs",
            declaring: """
                struct Complex {
                    float re, im;
                    Complex() : Complex(0) {}
                    Complex(float re, float im = 0) : re(re), im(im) {}
                    Complex operator*(Complex o) const { return {re * o.re - im * o.im, re * o.im + im * o.re}; }
                    thread Complex &operator+=(Complex o) { re += o.re; this->im += o.im; return *this; }
                    Complex operator-() const { return Complex(-re, -im); }
                    thread float &operator[](int i) { return i == 0 ? re : im; }
                    explicit operator float2() const { return float2(re, im); }
                    friend bool operator==(Complex a, Complex b) { return a.re == b.re && a.im == b.im; }
                    static Complex unit() { return Complex(0, 1); }
                    float norm() const;
                };
                float Complex::norm() const { return re * re + im * im; }
                Complex operator+(Complex a, Complex b) { return a += b; }
                struct Shape { float size = 2; float area() const { return size * size; } };
                struct Box : Shape { float depth = 3; float volume() const { return area() * depth; } };
                """,
            """
            Complex z = Complex::unit() * Complex::unit(), origin;
            (z += 3) += Complex(0, 4);
            CHECK(float2(z), 2, 4);
            z[V(1)] = 1; z = V(true) ? -z + 1 : origin;
            CHECK(float4(float2(z), z.norm(), z == origin), -1, -1, 2, 0);
            Box box; box.size = 4;
            CHECK(box.volume(), 48);
            """),
        Probe(
            "initialisers",
            declaring: """
                struct Inner { float2 at; int tag = 7; };
                struct Outer { Inner first; float list[2]; bool flag; };
                """,
            """
            Outer named = {.first = {.at = {1, 2}}, .flag = true}, flat = {float2(3), 4, 5, 6};
            CHECK(float4(named.first.at.y, named.first.tag, named.list[1], named.flag), 2, 7, 0, 1);
            CHECK(float4(flat.first.at.x, flat.first.tag, flat.list[0], flat.list[1]), 3, 4, 5, 6);
            int grid[2][3] = {{1, 2, 3}, {4}}; grid[1][V(2)] = 9;
            CHECK(int3(grid[0][V(2)], grid[V(1)][1], grid[1][2]), 3, 0, 9);
            array<Inner, 2> pair = {}; auto other = pair; other[1].tag = 1;
            CHECK(int3(pair[1].tag, other.back().tag, pair.size()), 7, 1, 2);
            CHECK((Inner){.tag = 3}.tag, 3);
            CHECK(float3{5} + float3(1), 6, 1, 1);
            """),
        Probe(
            "initialisers that read other members",
            declaring: """
                struct Disc { float r = 2; float area = r * r; Disc wider() const { return {r + 3}; } };
                struct Holder { Disc disc; Holder() {} };
                constant Disc fixed = {4};
                float sum(Disc a, Disc b) { return a.area + b.area; }
                """,
            """
            Disc plain, given{V(3.0)}, pair[2] = {{1}};
            CHECK(float4(plain.area, given.area, plain.wider().area, fixed.area), 4, 9, 25, 16);
            CHECK(float3(pair[0].area + pair[1].area, sum({1}, {3}), Holder().disc.area), 5, 10, 4);
            """),
        Probe(
            "declarations in the style of C",
            declaring: """
                #include <SwiftUI/SwiftUI_metal.h>
                enum Small : uchar { little = 3 };
                enum Bits { lowest = 1, highest = 0x80000000 };
                struct Tagged { enum Small tag; uchar next; };
                typedef float Four __attribute__((ext_vector_type(4)));
                static __inline__ float one() { return __FLT_MAX__ > 1e38; }
                """,
            """
            enum Small small = little; Four four = 2;
            CHECK(int4(small, sizeof(Tagged), sizeof(Four), four.w + one()), 3, 2, 16, 3);
            CHECK(int3(highest > 0, highest >> V(31), (highest | lowest) == 0x80000001), 1, 1, 1);
            CHECK(int2(sizeof(MTLDrawIndexedPrimitivesIndirectArguments), numeric_limits<long>::min() >> 62), 20, -2);
            """),
        Probe(
            "static members defined outside",
            declaring: """
                struct Table { static constant float scale, list[2]; static float at(int i) { return list[i] * scale; } };
                constant float Table::scale = 3;
                constant float Table::list[2] = {scale, 5};
                """,
            """
            CHECK(float2(Table::at(V(0)), Table::at(1)), 9, 15);
            """),
        Probe(
            "lambdas",
            declaring: """
                template <typename F> float integrate(F f) { float sum = 0; for (int i = 0; i < 4; i++) sum += f(i); return sum; }
                struct Scaler { float by; float run(float x) const { auto f = [&] { return x * by; }; return f(); } };
                """,
            """
            float scale = V(2.0); int calls = 0;
            auto byValue = [=](float x) { return x * scale; };
            auto byReference = [&](float x) -> float { calls++; return x * scale; };
            auto generic = [](auto x) { return x + x; };
            auto counter = [n = 10]() mutable { return ++n; };
            scale = 3; counter();
            CHECK(float2(integrate(byValue), integrate(byReference)), 12, 18);
            CHECK(float4(calls, generic(float2(1, 2)).y, counter(), Scaler{4}.run(2)), 4, 4, 12, 8);
            """),
        Probe(
            "parameter packs",
            declaring: """
                template <typename T> T least(T a) { return a; }
                template <typename T, typename... Rest> T least(T a, Rest... rest) { return min(a, least(T(rest)...)); }
                template <typename... T> float mean(T... values) { return (values + ...) / sizeof...(values); }
                template <typename... T> int2 differences(T... values) { return int2((100 - ... - values), (values - ... - 100)); }
                template <int... N> int3 squares() { return {(N * N)...}; }
                """,
            """
            CHECK(float2(least(3.5, 2, 7u), mean(1.0, 2, 6)), 2, 3);
            CHECK(differences(10, 1), 89, 109);
            CHECK((squares<1, 2, 3>()), 1, 4, 9);
            """),
        Probe(
            "functions as values, and structured bindings",
            declaring: """
                float twice(float x) { return x * 2; }
                float square(float x) { return x * x; }
                float apply(float (*f)(float), float x) { return (*f)(x); }
                template <typename F> float again(F f, float x) { return f(apply(f, x)); }
                struct Base { int get() const { return 1; } };
                struct Derived : Base { int get() const { return Base::get() + 1; } };
                struct Hit { float distance; int id; };
                """,
            """
            CHECK(float3(apply(&twice, 3), again(square, 3), Derived().get()), 6, 81, 2);
            Hit hit = {1.5, 2};
            auto [distance, id] = hit; auto &[nearer, other] = hit;
            nearer = 0.5;
            CHECK(float3(distance, id + other, hit.distance), 1.5, 4, 0.5);
            CHECK(dot(float2(1, 2), {3, 4}), 11);
            """),
        Probe(
            "control flow",
            declaring: """
                int classify(int n) {
                    int result = 0;
                    switch (n) {
                    case 0: case 1: result += 1; [[fallthrough]];
                    case 2: { result += 10; break; }
                    default: return -1;
                    case 5: int late; late = 5; result = late;
                    }
                    return result;
                }
                """,
            """
            CHECK(int4(classify(V(1)), classify(2), classify(3), classify(5)), 11, 10, -1, 5);
            int list[] = {1, 2, 3}, sum = 0, n = 0;
            for (thread int &item : list) item *= 2;
            for (auto item : list) { if (item == 4) continue; sum += item; }
            CHECK(sum, 8);
            do { if (n == 1) continue; sum += 100; } while (n++ < 2);
            CHECK(int2(sum, n), 208, 3);
            sum = 0;
            for (int i = 0, j = 0; j++ < 4; i += n++) { if (j == 2) continue; sum += i; }
            CHECK(sum, 19);
            if (int half_ = n / 2; half_ > 0) sum = half_;
            CHECK(sum, 3);
            """),
        Probe(
            "continue within switches",
            """
            int two = 0, three = 0, inner = 0;
            for (int i = 0; i < V(6); i++) {
                switch (i % 3) { case 1: switch (i) { case 4: continue; default: two += 100; } default: break; }
                two += 1 << i;
            }
            for (int i = 0; i < V(8); i++) {
                switch (i & 1) { case 1: switch (i & 2) { case 2: switch (i & 4) { case 4: continue; } three += 1000; } }
                three += 1 << i;
            }
            switch (V(1)) { case 1: for (int i = 0; i < V(4); i++) { switch (i) { case 2: continue; } inner += 1 << i; } }
            CHECK(int3(two, three, inner), 147, 1127, 11);
            """),
        Probe(
            "a switch that always returns, after a loop",
            declaring: """
                int count(int n) {
                    int sum = 0;
                    while (sum < n) sum += 2;
                    switch (n) { default: sum += 100; case 1: return sum; }
                    return -1;
                }
                """,
            "CHECK(int2(count(V(1)), count(V(3))), 2, 104);"),
        Probe(
            "a loop's condition chooses a component each time",
            """
            int4 limits = int4(V(9), V(9), V(2), V(9));
            int i = 0;
            for (; i < limits[i & 3]; i++) {}
            CHECK(i, 2);
            """),
        Probe(
            "NaN is clamped to the lower limit", "CHECK(clamp(as_type<float>(0x7FC00000 + nought), 0.25, 0.75), 0.25);"),
        Probe(
            "the bits of a negative zero",
            "CHECK(uint2(as_type<uint>(half2(-0.0h, 0.0h))) >> uint2(0, 16), 32768, 0);"),
        Probe(
            "copy constructors",
            declaring: """
                struct Counted {
                    int copies;
                    Counted(int start) : copies(start) {}
                    Counted(const thread Counted &other) : copies(other.copies + 1) {}
                };
                int byValue(Counted c) { return c.copies; }
                int byReference(const thread Counted &c) { return c.copies; }
                Counted made() { Counted local(0); return local; }
                Counted passedOn(const thread Counted &c) { return c; }
                """,
            """
            Counted first(V(0)), assigned(7);
            Counted second = first, third(second);
            auto fourth = third;
            assigned = second;
            CHECK(int4(second.copies, third.copies, fourth.copies, assigned.copies), 1, 2, 3, 1);
            CHECK(int4(byValue(first), byReference(first), byValue(Counted(0)), made().copies), 1, 0, 0, 0);
            Counted list[] = {first, second};
            CHECK(int3(list[0].copies, list[1].copies, passedOn(first).copies), 1, 2, 1);
            """),
    ]
}
