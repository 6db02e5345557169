import Glibc
func tune(_ name: String, _ value: Double) -> Double { getenv("T_" + name).flatMap { Double(String(cString: $0)) } ?? value }
let dumps = tune("DUMP", 0) == 1
func dump(_ plane: Plane, _ text: String, _ p: Double) {
    guard let f = fopen("/tmp/strips.bin", "ab") else { return }
    fputs("\(plane.width) \(plane.height) \(p) \(text)\n", f)
    fwrite(plane.values, 2, plane.values.count, f)
    fclose(f)
}
