"""A network's arithmetic. Most inputs are 0, and so are about half the outputs of a layer, so those are passed over."""

from mechgym.core.compiler import F32, I32, Record, Span, rule
from mechgym.core.compiler.blocks import BLOCK, Block, block_of, higher, load_block, plus, store_block, times

_HALVINGS = 10
_HALVED = 1 / 2**_HALVINGS


class Layer(Record):
    width: I32
    weights: Span[F32]  # the bias, and then a row for each input


class Inputs(Record):
    """Those that are not 0."""

    count: I32
    places: Span[I32]
    values: Span[F32]


@rule
def add_inputs(inputs: Inputs, first_place: int, values: Span[F32], start: int, length: int) -> None:
    count = inputs.count
    for index in range(length):
        value = values[start + index]
        inputs.places[count], inputs.values[count] = first_place + index, value
        count += value != 0.0
    inputs.count = count


@rule
def set_inputs(inputs: Inputs, values: Span[F32], start: int, length: int) -> None:
    inputs.count = 0
    add_inputs(inputs, 0, values, start, length)


@rule
def outputs_from(layer: Layer, inputs: Inputs, first: int) -> Block:
    total = load_block(layer.weights, first)
    for index in range(inputs.count):
        weights = load_block(layer.weights, (1 + inputs.places[index]) * layer.width + first)
        total = plus(total, times(weights, block_of(inputs.values[index])))
    return total


@rule
def rectified(block: Block) -> Block:
    return higher(block, block_of(0.0))


@rule
def activate(layer: Layer, inputs: Inputs, outputs: Span[F32]) -> None:
    for first in range(0, layer.width, BLOCK):
        store_block(outputs, first, rectified(outputs_from(layer, inputs, first)))


@rule
def only_output(layer: Layer, values: Span[F32]) -> float:
    total = layer.weights[0]
    for index in range(len(layer.weights) - 1):
        total += layer.weights[1 + index] * values[index]
    return total


@rule
def exponential(power: float) -> float:
    """To seven digits, for a power from -20 to 0. Libraries' own differ from machine to machine."""
    small = power * _HALVED
    result = 1.0 + small * (1.0 + small * (1 / 2 + small * (1 / 6 + small * (1 / 24))))
    for _ in range(_HALVINGS):
        result *= result
    return float(result)
