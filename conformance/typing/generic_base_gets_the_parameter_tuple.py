# A generic class hands its own tuple of parameters to typing, unless one must be unpacked.
# level: detail
# needs: functions, variadic-parameters, call-unpacking, classes, type-parameters, import typing
# exercises: unpack_typevartuples
# since: 3.12
import typing
given, initialize = [], typing._GenericAlias.__init__
def record(self, origin, args, **options):
    given.append(args)
    initialize(self, origin, args, **options)
typing._GenericAlias.__init__ = record
class Plain[T, U]: pass
class Variadic[T, *Ts]: pass
print(given[0] is Plain.__type_params__, given[-1] is Variadic.__type_params__)
