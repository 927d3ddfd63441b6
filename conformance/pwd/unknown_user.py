# An unknown user or group is a KeyError that names it.
# level: detail
# needs: exceptions, import grp, import pwd, builtin KeyError
# exercises: pwd_getpwnam_impl, grp_getgrnam_impl
# since: 3.9
import grp, pwd
for find in pwd.getpwnam, grp.getgrnam:
    try:
        find("no such name")
    except KeyError as e:
        print(e)
