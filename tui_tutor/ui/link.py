"""Whether the line to the terminal has room for another frame.

sshd accepts megabytes without blocking, so a write says little about what has arrived. Instead each frame ends by
asking where the cursor is. Every real terminal answers, and only once it has drawn the frame.
"""

from collections import deque

ASK = "\x1b[6n"
WINDOW = 3000  # bytes that may be on their way: a tenth of a second on a slow link
SLOW = 30_000  # bytes a second, a little under 256 kbit/s
PIPE_SIZE = 16_000  # about what a pseudo-terminal holds when it first refuses more
PATIENCE = 2.0  # seconds after which an answer is taken as lost
WARY_FOR = 30.0  # seconds after a refused write


class Link:
    def __init__(self, remote: bool) -> None:
        """Until it answers, a remote terminal is taken to be on a slow link, and a local one only if it backs up."""
        self.answers = False
        self._unanswered: deque[tuple[float, int]] = deque(maxlen=200)  # when each frame went, and its size
        self._wary_until = float("inf") if remote else 0.0
        self._drained_at = 0.0  # when a slow link would have carried everything

    def forget(self, now: float) -> int:
        """Stop waiting for answers, and say how many are still due. A terminal that has stayed silent owes none."""
        due = len(self._unanswered)
        if due and not self.answers and now - self._unanswered[0][0] > PATIENCE:
            due = 0
        self._unanswered.clear()
        return due

    def sent(self, size: int, now: float) -> None:
        self._unanswered.append((now, size))
        self._drained_at = max(self._drained_at, now) + size / SLOW

    def answered(self) -> None:
        self.answers = True
        if self._unanswered:
            self._unanswered.popleft()

    def backed_up(self, now: float) -> None:
        if now > self._wary_until:
            self._drained_at = now + PIPE_SIZE / SLOW
        self._wary_until = max(self._wary_until, now + WARY_FOR)

    def delay(self, now: float) -> float:
        """Seconds to hold the next frame back. An answer may cut them short."""
        if not self.answers:
            return max(self._drained_at - WINDOW / SLOW - now, 0) if now < self._wary_until else 0.0
        if sum(size for _, size in self._unanswered) < WINDOW:
            return 0.0
        if (wait := self._unanswered[-1][0] + PATIENCE - now) <= 0:
            self._unanswered.clear()
        return max(wait, 0)
