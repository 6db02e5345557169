import CLinux
import Glibc
import PlatenModel

extension FilePath {
    /// Whether a program on this machine has the file open for writing.
    ///
    /// Nil where the kernel does not tell: on NFS and SMB, and of another user's file without `CAP_LEASE`.
    package func isOpenForWriting() throws -> Bool? {
        do {
            // A share grants a lease only by its server's leave, so a refusal says nothing about writers.
            let file = try File(reading: self)
            guard try shareProtocol() == nil else { return nil }
            try systemCall("examine it", self) { linux_try_read_lease(file.descriptor) }
            return false
        } catch let error as SystemError where error.code == EAGAIN || error.code == EBUSY {
            // An SMB server answers with the second where a Windows program has the file to itself.
            return true
        } catch let error as SystemError where error.isAbsence || error.isAboutTheFile || error.isUnsupported {
            return nil
        }
    }
}
