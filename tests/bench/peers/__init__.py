"""The libraries that we are timed against. Each is fetched from a registry and built at run time."""

from tests.bench.peers import debian, lib25519
from tests.bench.peers.crrl import Crrl
from tests.bench.peers.fiat import FiatCrypto
from tests.bench.peers.peer import Peer
from tests.bench.peers.s2n_bignum import S2nBignum

PEERS: list[Peer] = [*debian.LIBRARIES, S2nBignum(), *lib25519.VARIANTS, FiatCrypto(), Crrl()]
