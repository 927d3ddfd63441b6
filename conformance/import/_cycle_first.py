early = 1
import _cycle_second
late = 2
