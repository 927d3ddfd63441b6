# A generic class hands its own tuple of parameters to typing, unless one must be unpacked.
# level: detail
# needs: lambda, classes, type-parameters, import typing
# exercises: unpack_typevartuples
# since: 3.12
import typing
given, original = [], typing._GenericAlias
typing._GenericAlias = lambda origin, parameters: given.append(parameters) or original(origin, parameters)
class Plain[T, U]: pass
class Variadic[T, *Ts]: pass
print(given[0] is Plain.__type_params__, given[-1] is Variadic.__type_params__)
