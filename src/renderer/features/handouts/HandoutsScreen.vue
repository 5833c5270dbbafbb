<template>
  <h1 class="screen">Handouts</h1>
</template>
