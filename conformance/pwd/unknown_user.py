# An unknown user or group is a KeyError that names it.
# level: detail
# needs:
# exercises: pwd_getpwnam_impl, grp_getgrnam_impl
# since:
import grp, pwd
for find in pwd.getpwnam, grp.getgrnam:
    try:
        find("no such name")
    except KeyError as e:
        print(e)
