"""The network: four convolutions, an LSTM in each direction, and a class for every four columns."""

import unicodedata
from dataclasses import dataclass

import torch
from torch import Tensor, nn

COLUMNS_A_STEP = 4
# platen's 7-bit arithmetic holds the output of a ReLU up to this.
LARGEST_ACTIVATION = 127 / 32


@dataclass(frozen=True)
class Window:
    """A convolution. The pairs are rows and columns."""

    channels: int
    size: tuple[int, int]
    stride: tuple[int, int]
    padding: tuple[int, int]


WINDOWS = [
    Window(32, (6, 6), (2, 2), (2, 2)),
    Window(64, (3, 3), (2, 2), (1, 1)),
    Window(80, (3, 3), (2, 1), (1, 1)),
    Window(192, (4, 3), (4, 1), (0, 1)),
]
MEMORY = 128


class Classes(nn.Module):
    """The last layer. Letters share the weights of their base and of their marks, so a rare one learns from others."""

    def __init__(self, alphabet: str) -> None:
        super().__init__()
        parts = ["", *(unicodedata.normalize("NFD", character) for character in alphabet)]
        shared = sorted({part for each in parts if len(each) > 1 for part in each})
        self.register_buffer("membership", torch.tensor([[float(part in each) for part in shared] for each in parts]))
        self.own = nn.Linear(2 * MEMORY, len(parts))
        self.shared = nn.Parameter(torch.zeros(len(shared), 2 * MEMORY))

    def weights(self) -> Tensor:
        return self.own.weight + self.membership @ self.shared

    def forward(self, memories: Tensor) -> Tensor:
        return nn.functional.linear(memories, self.weights(), self.own.bias)


class Network(nn.Module):
    def __init__(self, alphabet: str) -> None:
        super().__init__()
        self.alphabet = alphabet
        inputs = [1] + [window.channels for window in WINDOWS]
        self.convolutions = nn.ModuleList(
            nn.Conv2d(count, window.channels, window.size, window.stride, window.padding, bias=False)
            for count, window in zip(inputs, WINDOWS, strict=False)
        )
        self.norms = nn.ModuleList(nn.BatchNorm2d(window.channels, momentum=0.02) for window in WINDOWS)
        self.memory = nn.LSTM(inputs[-1], MEMORY, bidirectional=True)
        self.classes = Classes(alphabet)

    def forward(self, lines: Tensor) -> Tensor:
        """From lines × 1 × rows × columns to the log-probabilities of steps × lines × classes."""
        features = lines.contiguous(memory_format=torch.channels_last)
        for convolution, norm in zip(self.convolutions, self.norms, strict=True):
            features = norm(convolution(features).float()).contiguous(memory_format=torch.channels_last)
            features = features.clamp(0, LARGEST_ACTIVATION)
        steps = features.squeeze(2).permute(2, 0, 1)
        return self.classes(self.memory(steps)[0]).float().log_softmax(2)
