@_exported import Certificates
