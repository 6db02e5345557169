import PlatenSystem
import Testing

@testable import TestSupport

@Suite struct MountTests {
    private let desk = Desk()
    private let options = "in -o share/out --format pdf --settle 0 --set originals.done=delete"

    /// Runs a script in which `attach` mounts the folder `disk` on `share`.
    private func runWithMounts(_ script: String) throws -> String {
        try desk.write("script", "set -e; mkdir -p in disk share; attach() { mount --bind disk share; }\n\(script)")
        return try desk.run("unshare -rm bash script")
    }

    @Test(.enabled(if: Desk.canMount)) func aRunWritesNothingToABareMountPoint() throws {
        try desk.scan("in/a.tif")
        try desk.scan("b.tif", [1])
        let said = try runWithMounts(
            "attach; platen run \(options); umount share; mv b.tif in; platen run \(options) 2>&1 || echo status $?")
        #expect(said.contains("its disk is not mounted"))
        #expect(said.hasSuffix("status 3"))
        #expect(try desk.run("ls -A share in | xargs") == "in: b.tif share:")
        #expect(try runWithMounts("attach; rm -r share/out; platen run \(options); ls share/out") == "b.pdf")
    }

    @Test(.enabled(if: Desk.canMount)) func noOriginalIsMovedToABareMountPoint() throws {
        try desk.scan("in/a.tif")
        try desk.scan("b.tif", [1])
        let run = "platen run in -o out --settle 0 --set originals.done=share/done"
        #expect(try runWithMounts("attach; \(run); umount share; mv b.tif in; \(run) || echo $?") == "3")
        #expect(try desk.run("ls -A share in | xargs") == "in: b.tif share:")
    }

    @Test(.enabled(if: Desk.canMount)) func aWatcherWaitsForItsDisk() throws {
        try desk.scan("in/a.tif")
        try desk.scan("b.tif", [1])
        let bare = try runWithMounts(
            """
            await() { timeout 120 sh -c "until $1; do sleep 0.05; done"; }
            attach; platen watch in -o share/out --format pdf --settle 0.1 --poll 0.2 2>log & trap "kill $!" EXIT
            await '[ -e share/out/a.pdf ]'; umount -l share; mv b.tif in
            await '[ $(grep -c "not mounted" log) -ge 2 ]'; ls -A share
            attach; await '[ -e share/out/b.pdf ]'
            """)
        #expect(bare == "")
    }

    @Test(.enabled(if: Desk.canMount)) func anOriginalIsNotLostToASecondMountOfItsOwnFolder() throws {
        try desk.scan("disk/a.tif")
        let said = try runWithMounts(
            "attach; platen run disk -o out --settle 0 --set originals.done=share 2>&1 || echo status $?")
        #expect(said.contains("the original stays"))
        #expect(said.hasSuffix("status 3"))
        #expect(try desk.files("disk") == ["a.tif"])
    }
}
