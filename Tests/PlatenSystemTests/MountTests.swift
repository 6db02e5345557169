import PlatenModel
import PlatenSystem
import Testing

@Suite struct MountTests {
    @Test func theKernelsListOfMountsIsUnderstood() throws {
        func mount(_ rest: String) throws -> Mount {
            try #require(Mount(line: Array("36 25 0:41 / /mnt/our\\040scans rw shared:7 - \(rest)".utf8)))
        }
        #expect(try mount("ext4 /dev/sda1 rw").point == "/mnt/our scans")
        #expect(try mount("fuse.rclone drive: rw").writeBackCache == "rclone")
        #expect(try mount("fuse.sshfs host:/ rw").writeBackCache == nil)
        #expect(try mount("cifs //nas/scans rw,nobrl").localLockOption == "nobrl")
        #expect(try mount("nfs4 nas:/scans rw,local_lock=none").localLockOption == nil)
        #expect(try !mount("exfat /dev/sdb1 rw").keepsInodes)
    }
}
