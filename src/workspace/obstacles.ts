/** What programs print when they meet a wall of the overlay, with what the tests were after. */
const OBSTACLES: [RegExp, string][] = [
  [
    /connect to the Docker (daemon|API)|Could not find a (valid Docker environment|working container runtime)|Error while fetching server API version|(ECONNREFUSED|ENOENT|dial unix) \S*(docker|podman)\.sock|Cannot connect to Podman/i,
    'need Docker, whose socket would give patched code the whole machine',
  ],
  [
    /sudo: .*("no new privileges" flag|must be owned by uid 0|is owned by uid \d+, should be 0|effective uid is not 0)/,
    'need sudo, and an isolated run cannot gain privileges',
  ],
  [
    /\[Errno 30\] Read-only file system: |EROFS: read-only file system, |: Read-only file system$|Read-only file system \(os error 30\)/im,
    'write to a folder that is read-only in an isolated run',
  ],
  [
    /\[Errno 18\] Invalid cross-device link: |EXDEV: cross-device link not permitted, |: Invalid cross-device link$|Invalid cross-device link \(os error 18\)|(\[Errno 75\]|EOVERFLOW:) Value too large for defined data type/im,
    'rename, link or write files in a way that an overlay in a user namespace does not allow',
  ],
]

/** For the output of a failed run in an overlay: a message, if isolation and not the code seems to be the cause. */
export function blockedByIsolation(output: string): string | undefined {
  const need = OBSTACLES.find(([sign]) => sign.test(output))?.[1]
  return need && `The tests ${need}. Set isolation to copy, which runs them with this job's own access.`
}
