# The profiler counts primitive calls apart from recursive ones.
# level: language
# needs: functions, with, import cProfile, import pstats
# exercises: ptrace_enter_call, Stop
# since: 3.9
import cProfile, pstats
def countdown(n):
    if n:
        countdown(n - 1)
with cProfile.Profile() as profile:
    countdown(3)
    countdown(0)
print(pstats.Stats(profile).get_stats_profile().func_profiles["countdown"].ncalls)
